"""`sobremesa simulate`."""

import json
import os
import signal
import subprocess
import sys

import pytest

import sobremesa
from tests.support.server import free_port
from tests.support.terminal import Terminal

MY_BOT = """
class Doubter:
    def choose(self, seen):
        return seen.legal_moves()[-1]

class Clumsy:
    def choose(self, seen):
        return 1 / 0
"""


def test_json_is_the_functions_own_report(run):
    ran = run("simulate dudo --bots normal,azar -n 30 --seed 4 -o dice=2,3 -o Paso --json")
    report = sobremesa.simulate("dudo", "normal,azar", 30, seed=4, dice=[2, 3], paso=True)
    assert ran.json == report.to_dict()


def test_the_table_gives_intervals_and_every_rule(run):
    shown = run("simulate craps --bots martingale,dont-pass -n 20 --seed 1").out
    for expected in ("Risk of ruin", "Against martingale", "%]", "max_odds=3-4-5", "seed 1"):
        assert expected in shown


def test_your_own_bot_is_found_in_the_current_folder(run, tmp_path):
    (tmp_path / "my_dudo.py").write_text(MY_BOT)
    assert run("simulate dudo -b my_dudo:Doubter,azar -n 8 --workers 2 --json").json["matches"] == 8
    assert "did you mean 'Doubter'" in run("simulate dudo -b my_dudo.py:Douber,azar").err
    failure = run("simulate dudo -b my_dudo:Clumsy,azar --workers 2").err
    assert "my_dudo.py, line 8: ZeroDivisionError" in failure


@pytest.mark.parametrize(("game", "bots"), [("blackjack", "normal"), ("dudo", "normal,azar")])
def test_a_plot_has_bankrolls_where_there_are_chips(run, tmp_path, game, bots):
    assert run(f"simulate {game} -b {bots} -n 20 --plot out.svg").status == 0
    assert ("Hands played" in (tmp_path / "out.svg").read_text()) == (game == "blackjack")


def test_ctrl_c_stops_every_worker_and_shows_what_was_played(tmp_path):
    with Terminal("simulate dudo -n 1000000000 --workers 2", tmp_path) as terminal:
        for _ in range(8):
            terminal.wait_for(r"[1-9]\d*/1000000000")
        os.killpg(terminal.process.pid, signal.SIGINT)
        terminal.wait_for(r"normal +\d+")
        terminal.wait_for("Stopped after")
        assert terminal.process.wait(30) == 130
        assert "Traceback" not in terminal.shown


@pytest.fixture
def scheduler(tmp_path):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=str(tmp_path),
    ) as cluster:
        yield cluster.scheduler_address


def test_a_dask_cluster_gives_the_same_result(scheduler, tmp_path):
    (tmp_path / "my_dudo.py").write_text(MY_BOT)

    def simulate(*more):
        line = "-m sobremesa simulate dudo -b normal,my_dudo:Doubter -n 61 --seed 3 --json"
        command = [sys.executable, *line.split(), *more]
        return json.loads(subprocess.check_output(command, cwd=tmp_path, timeout=120))

    assert simulate("--cluster", scheduler) == simulate("--workers", "1")


@pytest.mark.slow
def test_a_cluster_that_is_not_there_is_named(run):
    address = f"127.0.0.1:{free_port()}"
    assert address in run(f"simulate dudo --cluster {address}").err
