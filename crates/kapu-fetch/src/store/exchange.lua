-- Reads KEYS[1], and with ARGV[2..4], replaces it if it is still as expected.
--
-- KEYS[2]  a hash about this run of the server
-- ARGV[1]  the start of the run that the worker knew, or ''
-- ARGV[2]  the expected value, or '' for none
-- ARGV[3]  the new value, or '' to delete it
-- ARGV[4]  for how many milliseconds to keep it

local time = redis.call('TIME')
local now = time[1] .. string.format('%06d', time[2])

redis.call('HSETNX', KEYS[2], 'start', now)
local start = redis.call('HGET', KEYS[2], 'start')
-- Only a worker that knew an earlier run can tell a restart from a new server. It tells the others.
if ARGV[1] ~= '' and ARGV[1] ~= start then
  redis.call('HSETNX', KEYS[2], 'restarted', 1)
end
local has_restarted = redis.call('HEXISTS', KEYS[2], 'restarted')

local value = redis.call('GET', KEYS[1]) or ''
if ARGV[2] ~= value then
  return { 0, value, now, start, has_restarted }
end
if ARGV[3] == '' then
  redis.call('DEL', KEYS[1])
else
  redis.call('SET', KEYS[1], ARGV[3], 'PX', ARGV[4])
end
return { 1, ARGV[3], now, start, has_restarted }
