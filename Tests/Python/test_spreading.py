import multiprocessing
import os
import pickle
import shutil
import subprocess
import sys

import pytest

import galley


@pytest.fixture
def far_from_its_files(brought, tmp_path):
    """A template whose renderer's files are gone since it was pickled, its rows and their images."""
    arguments, cell = brought
    copies = {name: shutil.copytree(path, tmp_path / "here" / name / path.name) for name, path in arguments.items()}
    (copies["strings"] / "secret.txt").write_text("not for the workers")
    template = galley.Template(cell | {"name": "{{id}}", "width": "{{id}}"}, renderer=galley.Renderer(**copies))
    rows = [{"id": width} for width in range(100, 116)]
    images = template.render_all(rows)
    assert b"not for the workers" not in pickle.dumps(template)
    shutil.rmtree(tmp_path / "here")
    return template, rows, images


def test_a_pickle_holds_the_files_and_leaves_none_behind(far_from_its_files, tmp_path):
    template, rows, images = far_from_its_files
    program = "import pickle, sys; template, rows = pickle.load(sys.stdin.buffer); pickle.dump(template.render_all(rows), sys.stdout.buffer)"
    answer = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps((template, rows)), env=os.environ | {"TMPDIR": str(tmp_path)})
    assert pickle.loads(answer) == images
    assert list(tmp_path.iterdir()) == []


def test_a_worker_opens_a_renderer_once(far_from_its_files):
    frozen = pickle.dumps(far_from_its_files[0])
    assert pickle.loads(frozen) is pickle.loads(frozen)
    assert pickle.loads(pickle.dumps(galley.render)) == galley.render


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_pool_of_processes(far_from_its_files, method):
    template, rows, images = far_from_its_files
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(template.render, rows) == images
        pool.close()
        pool.join()


def test_a_dask_cluster(far_from_its_files, tmp_path):
    from distributed import Client, LocalCluster

    template, rows, images = far_from_its_files
    with LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None, local_directory=tmp_path) as cluster, Client(cluster) as client:
        shared = client.scatter(template, broadcast=True)
        assert client.gather([client.submit(galley.Template.render, shared, row) for row in rows]) == images
        with pytest.raises(galley.UnknownNameError, match='no field "id"'):
            client.submit(template.render, {}).result()


def test_a_child_that_is_forked_while_threads_draw_can_draw():
    """The first child is forked while the shared renderer opens, and the others while it draws."""
    program = """
import galley, itertools, os, signal, threading
def draw(n): galley.render({"text": f"new {n} שלום", "size": 10 + n % 500 / 10, "width": 60})
def spin():
    for n in itertools.count(): draw(n)
for _ in range(2): threading.Thread(target=spin, daemon=True).start()
for n in range(150):
    if not (child := os.fork()):
        signal.alarm(30); draw(n); os._exit(0)
    if os.waitpid(child, 0)[1]: os._exit(1)
os._exit(0)"""
    assert subprocess.run([sys.executable, "-W", "ignore", "-c", program]).returncode == 0


def test_the_deepest_cell_is_drawn_on_a_small_stack():
    program = """
import galley, threading
cell = '{"row": [' * 47 + '{"text": "a"}' + "]}" * 47
threading.stack_size(256 << 10)
thread = threading.Thread(target=lambda: print(galley.render(cell).width))
thread.start()
thread.join()"""
    assert subprocess.check_output([sys.executable, "-c", program]) == b"750\n"
