"""The real docker-compose.yml, as a project of the test's own."""

import functools
import json
import os
import secrets
import subprocess

from support.needs import CHECKOUT, lacking
from support.sandboxes import base_image, docker_engine

_SERVERS = {"POSTGRES": "postgres:17", "REDIS": "redis:7"}


@functools.cache
def _program():
    docker_engine()
    for command in (["docker", "compose"], ["docker-compose"]):
        try:
            done = subprocess.run([*command, "version", "--short"], capture_output=True, text=True)
        except FileNotFoundError:
            continue
        if done.returncode == 0 and not done.stdout.startswith("1."):
            return command
    return lacking("Docker Compose 2 or later", "install Docker's plugin, or conda-forge's")


def _images():
    """The official images where the engine has them. Tests pull none."""
    images = {"NIMMT_BASE_IMAGE": base_image()}
    for server, official in _SERVERS.items():
        names = (official, f"nimmt-stand-in-{server.lower()}")
        present = [name for name in names if docker_engine().images(name)]
        if not present:
            lacking(f"the image {official}", "pull it, or run docker/stand-ins")
        images[f"NIMMT_{server}_IMAGE"] = present[0]
    return images


class Compose:
    def __init__(self, **settings):
        self.project = f"nimmt-test-{secrets.token_hex(4)}"
        self.command = [*_program(), "--project-name", self.project, "--env-file", os.devnull]
        self.command += ["--file", "docker-compose.yml"]
        theirs = ("NIMMT_", "COMPOSE_")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(theirs)}
        self.environment = inherited | _images() | settings

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            print(self.run("logs", "--tail", "40").decode())
        self.run("down", "--volumes")
        for image in docker_engine().images(f"{self.project}-*"):
            # Its layers stay, so that the next run need not install the libraries again.
            docker_engine().remove_image(image["RepoTags"][0], noprune=True)

    def run(self, *arguments, given=b""):
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=CHECKOUT,
            env=self.environment,
            input=given,
            capture_output=True,
        )
        assert done.returncode == 0, (done.stdout[-3000:] + done.stderr).decode(errors="replace")
        return done.stdout

    def services(self):
        return json.loads(self.run("config", "--format", "json"))["services"]

    def containers(self):
        return docker_engine().containers(
            all=True, filters={"label": f"com.docker.compose.project={self.project}"}
        )

    def address(self, service, port):
        return self.run("port", service, str(port)).decode().strip()

    def secret(self, name):
        return self.run("exec", "-T", "web", "cat", f"/secrets/{name}").decode().strip()
