-- wrk script for either server: wrk ... -s load.lua URL -- METHOD BODY EXPECTED TIMES
-- %d in BODY becomes a running number. An answer is wrong unless it is a 2xx that holds EXPECTED exactly TIMES times.
local method, body, expected, times, fixed
local sent, threads = 0, {}
wrong = 0 -- global, so that done() can read it from each thread

function setup(thread) table.insert(threads, thread) end

function init(args)
  method, body, expected, times = args[1], args[2], args[3], tonumber(args[4])
  fixed = body == "" and wrk.format(method) or nil
  sent = os.time() % 100000 * 10000
end

function request()
  sent = sent + 1
  return fixed or wrk.format(method, nil, nil, body:format(sent))
end

function response(status, _, text)
  local found, at = 0, text:find(expected, 1, true)
  while at do
    found, at = found + 1, text:find(expected, at + 1, true)
  end
  if status < 200 or status > 299 or found ~= times then wrong = wrong + 1 end
end

function done(summary, latency)
  local errors = summary.errors
  local total = errors.connect + errors.read + errors.write + errors.timeout
  for _, thread in ipairs(threads) do total = total + thread:get("wrong") end
  print(('{"rate": %f, "median": %f, "p99": %f, "wrong": %d}'):format(
    summary.requests / summary.duration * 1e6, latency:percentile(50) / 1000, latency:percentile(99) / 1000, total))
end
