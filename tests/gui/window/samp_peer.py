"""Astropy's SAMP hub on loopback, with one client, for samp_test.cpp. The hub's lockfile is the one in SAMP_HUB.

Each line of input is a JSON list: a message's type and parameters, or "forge" before those. Each message that the
client gets, and each reply, is a line of output.
"""

import json
import sys
import xmlrpc.client
from urllib.parse import urlparse

from astropy import samp
from astropy.table import Table

samp.conf.use_internet = False
hub = samp.SAMPHubServer(addr="127.0.0.1", web_profile=False)
hub.start()
client = samp.SAMPIntegratedClient(addr="127.0.0.1")
client.connect()


def show(kind, content):
    sys.stdout.write(json.dumps({"type": kind, **content}) + "\n")
    sys.stdout.flush()


def receive(key, sender, kind, parameters, extra):
    if kind == "table.load.votable":
        table = Table.read(urlparse(parameters["url"]).path, use_names_over_ids=True)
        parameters |= {"names": [str(name) for name in table["name"]], "columns": table.colnames}
    show(kind, parameters)


def verdet_id():
    return next(each for each in client.get_registered_clients() if client.get_metadata(each)["samp.name"] == "Verdet")


def forge(kind, parameters):
    """Goes past the hub to Verdet's own port, without its key."""
    url = hub._xmlrpc_endpoints[verdet_id()][0]
    try:
        message = {"samp.mtype": kind, "samp.params": parameters}
        xmlrpc.client.ServerProxy(url).samp.client.receiveNotification(client.get_private_key(), "0", message)
    except xmlrpc.client.Fault:
        show("refused", {"url": url})


for kind in ("table.load.votable", "table.highlight.row", "table.select.rowList", "coord.pointAt.sky"):
    client.bind_receive_notification(kind, receive)
client.bind_receive_notification("samp.hub.event.unregister", receive)
client.bind_receive_response("asked", lambda key, sender, tag, response: show("reply", response))
show("ready", {})
for line in sys.stdin:
    words = json.loads(line)
    if words[0] == "forge":
        forge(*words[1:])
    else:
        # The hub's call_and_wait loses a reply that comes very quickly.
        client.call(verdet_id(), "asked", {"samp.mtype": words[0], "samp.params": words[1]})
hub.stop()
