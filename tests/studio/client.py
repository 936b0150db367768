"""Asks a studio for things, as its page does."""

import json
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit


class Client:
    def __init__(self, address):
        self.host, self.root = urlsplit(address).netloc, urlsplit(address).path.rstrip("/")

    def send(self, method, path, body=None, **headers):
        headers = {"Origin": f"http://{self.host}"} | headers
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        connection = HTTPConnection(self.host, timeout=60)
        connection.request(method, self.root + path, body, {k: v for k, v in headers.items() if v})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def json(self, method, path, body=None):
        return json.loads(self.send(method, path, body).body)

    def upload(self, files):
        for name, data in files.items():
            self.send("POST", f"/api/uploads/batch?file={quote(name, '')}", data)
        return {"batch": "batch"}

    def begin(self, files, title="Cards"):
        """The session of a new project."""
        return self.json("POST", "/api/projects", self.upload(files) | {"title": title})["session"]

    def add(self, session, files):
        return self.json("POST", f"/api/sessions/{session}/files", self.upload(files))

    def state(self, session):
        """With every edit so far drawn."""
        return self.json("GET", f"/api/sessions/{session}")

    def finished(self, session):
        """The session's newest job, once it has ended."""
        state = self.json("GET", f"/api/sessions/{session}")
        while not state["jobs"][0]["finished"]:
            if news := self.send("GET", f"/api/sessions/{session}?after={state['version']}").body:
                state = json.loads(news)
        return state["jobs"][0]


def answer(response):
    """That of a route which was called as a function."""
    return json.loads(response.body)
