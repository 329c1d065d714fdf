"""What happens between a key press and a spaced message. It imports no Qt and no desktop of its own."""

from teum_app.flow.flow import Flow

__all__ = ["Flow"]
