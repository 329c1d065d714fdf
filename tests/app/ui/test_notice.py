import pytest
from PySide6.QtGui import QGuiApplication

from teum_app.ui.notice import NoticePanel


@pytest.mark.parametrize(("platform", "is_raised"), [("windows", True), ("cocoa", False)])
def test_a_notice_is_not_raised_where_that_takes_the_keyboard(qtbot, store, monkeypatch, platform, is_raised):
    raised = []
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    monkeypatch.setattr(NoticePanel, "raise_", lambda panel: raised.append(panel))
    qtbot.addWidget(notice := NoticePanel(store))
    notice.tell("띄어쓰기를 넣었어요.")
    assert (notice.isVisible(), bool(raised)) == (True, is_raised)
