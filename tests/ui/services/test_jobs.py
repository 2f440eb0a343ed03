import threading

from PySide6.QtWidgets import QWidget

from fiveofakind_ui.services.jobs import Job, stop_jobs


def test_work_waits_for_a_repaint_that_is_due(qtbot):
    class Watched(QWidget):
        def paintEvent(self, event):
            threads_at_paint.append(threading.active_count())

    threads_at_paint, answers, painted = [], [], threading.Event()
    qtbot.addWidget(widget := Watched())
    widget.show()
    qtbot.waitUntil(lambda: bool(threads_at_paint))
    Job(widget, lambda _: painted.wait(60), answers.append)
    widget.update()
    qtbot.waitUntil(lambda: len(threads_at_paint) == 2)
    painted.set()
    qtbot.waitUntil(lambda: answers == [True])
    assert threads_at_paint[1] == threads_at_paint[0]


def test_work_that_has_yet_to_start_is_still_done_at_the_end(qapp):
    done = []
    Job(qapp, lambda _: done.append("backup"), done.append)
    stop_jobs()
    qapp.processEvents()
    assert done == ["backup"]
