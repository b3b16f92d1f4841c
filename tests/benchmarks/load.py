"""Bounded load on loopback, from wrk."""

import json
import re
import subprocess
import tempfile

CONNECTIONS = 32

SCRIPT = """
local calls, made, at = {%s}, {}, 0
init = function()
  for i, c in ipairs(calls) do
    local headers = {Authorization = "Bearer " .. c[3], ["Content-Type"] = "application/json"}
    made[i] = wrk.format(c[1], c[2], headers, c[4])
  end
end
request = function() at = at %% #made + 1; return made[at] end
"""


def per_second(url, calls, may_refuse=0.02, *, seconds):
    """Accepted requests a second. Each call is (path, token, body or None), and they go in turn."""
    rows = (
        ["GET", path, token] if body is None else ["POST", path, token, json.dumps(body)]
        for path, token, body in calls
    )
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(SCRIPT % ",".join("{" + json.dumps(row)[1:-1] + "}" for row in rows))
        script.flush()
        command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", script.name, url]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    sent = int(re.search(r"(\d+) requests in", report)[1])
    refused = int((re.search(r"Non-2xx or 3xx responses: (\d+)", report) or [0, 0])[1])
    assert refused <= sent * may_refuse, report
    return float(re.search(r"Requests/sec:\s+([\d.]+)", report)[1]) * (sent - refused) / sent
