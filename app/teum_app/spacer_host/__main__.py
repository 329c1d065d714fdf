from teum_app.spacer_host.serving import serve

serve()
