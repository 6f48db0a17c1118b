"""Runs nginx from a folder of the test's own."""

import shutil
import subprocess
from contextlib import contextmanager

from witness_program import until

CONFIGURATION = """
daemon off;
master_process off;
pid {folder}/nginx.pid;
error_log {folder}/main.log;
events {{}}
http {{
    access_log off;
    client_body_temp_path {folder};
    proxy_temp_path {folder};
    {block}
}}
"""


@contextmanager
def nginx(folder, block):
    """`block` goes inside `http`. It is listening once it has written its pid."""
    (folder / "nginx.conf").write_text(CONFIGURATION.format(folder=folder, block=block))
    command = [shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            until((folder / "nginx.pid").exists)
            yield
        finally:
            process.terminate()
