"""Follows a guide of the manual as a reader would.

A block of code is a file if the sentence before it ends with that file's path. In a `console` block, each command must
succeed, or fail if its comment says so, and must print the lines that follow it.
"""

import re
import subprocess


def steps(page):
    return tuple(re.findall(r"(?:`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```", page.read_text(), re.S | re.M))


def editions(root, name):
    """Today's page of that name, and each release's that has other steps."""
    pages = [*root.glob(f"Tests/Released/*/manual/{name}"), *root.glob(f"docs/*/{name}")]
    return list({steps(page): page for page in pages}.values())


def follow(page, folder, env, edit=lambda text: text):
    folder.mkdir(parents=True, exist_ok=True)
    commands = 0
    for path, language, code in steps(page):
        if language != "console":
            assert path, f"{page.name} does not say where this goes:\n{code}"
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(edit(code))
            continue
        for command, *lines in (step.splitlines() for step in re.split(r"^\$ ", code, flags=re.M)[1:]):
            done = subprocess.run(command, shell=True, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
            assert done.returncode == int(command.endswith("# fails")) and all(line in done.stdout for line in lines), \
                f"{page.name}: `{command}` gave {done.returncode}:\n{done.stdout[-4000:]}"
            commands += 1
    assert commands, f"{page.name} has no commands"
    print(f"ok: the {commands} commands of {page.name}", flush=True)
