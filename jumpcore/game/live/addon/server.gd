extends RefCounted
## Answers the editor's HTTP requests, on loopback only. Each needs the editor's origin and the token.
## It is not a WebSocket, because Godot's does not show a script which page is calling.

const LONGEST = 262144  ## Bytes in a request.
const PATIENCE = 3000  ## Milliseconds for a request to arrive whole.
const MOST_CALLERS = 16

var _key: Dictionary
var _answer: Callable
var _listener := TCPServer.new()
var _next_try := 0
var _callers := {}  # For each connection, what has come so far and when it opened.
var _local_page := RegEx.create_from_string(r"^http://(localhost|127\.0\.0\.1)(:\d+)?$")

## `key` has the "port", the "token" and the editor's "origin". `answer` takes a message and gives the reply.
func _init(key: Dictionary, answer: Callable) -> void:
	_key = key
	_answer = answer

func poll() -> void:
	var now := Time.get_ticks_msec()
	# Another run of the game may still hold the port.
	if not _listener.is_listening() and now >= _next_try:
		if _listener.listen(int(_key.port), "127.0.0.1") != OK and _next_try == 0:
			push_warning("Hangtime: port %d is in use, so the editor cannot reach this run yet." % _key.port)
		_next_try = now + 1000
	while _listener.is_connection_available() and _callers.size() < MOST_CALLERS:
		_callers[_listener.take_connection()] = {"bytes": PackedByteArray(), "since": now}
	for peer: StreamPeerTCP in _callers.keys():
		var caller: Dictionary = _callers[peer]
		peer.poll()
		var open := peer.get_status() == StreamPeerTCP.STATUS_CONNECTED
		if open and peer.get_available_bytes() > 0:
			caller.bytes += peer.get_partial_data(mini(peer.get_available_bytes(), LONGEST))[1]
		if not open or caller.bytes.size() >= LONGEST or _serve(peer, caller.bytes) or now > caller.since + PATIENCE:
			peer.disconnect_from_host()
			_callers.erase(peer)

# False while the request is not whole.
func _serve(peer: StreamPeerTCP, bytes: PackedByteArray) -> bool:
	var end := bytes.get_string_from_ascii().find("\r\n\r\n")
	if end < 0:
		return false
	var headers := {}
	for line in bytes.slice(0, end).get_string_from_ascii().split("\r\n"):
		headers[line.get_slice(":", 0).to_lower()] = line.substr(line.find(":") + 1).strip_edges()
	var body := bytes.slice(end + 4)
	if body.size() < int(headers.get("content-length", "0")):
		return false
	var origin: String = headers.get("origin", "")
	if origin == "" or (origin != _key.origin and _local_page.search(origin) == null):
		peer.put_data("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".to_ascii_buffer())
		return true
	var reply := JSON.stringify(_reply_to(body.get_string_from_utf8())).to_utf8_buffer()
	var head := "HTTP/1.1 200 OK\r\nAccess-Control-Allow-Origin: %s\r\nContent-Type: application/json\r\n" % origin
	head += "Content-Length: %d\r\nConnection: close\r\n\r\n" % reply.size()
	peer.put_data(head.to_ascii_buffer() + reply)
	return true

func _reply_to(body: String) -> Dictionary:
	var json := JSON.new()
	var message: Dictionary = json.data if json.parse(body) == OK and json.data is Dictionary else {}
	# Comparing hashes takes the same time however much of the token is right.
	if str(message.get("token")).sha256_text() != _key.token.sha256_text():
		return {"refused": "token"}
	return _answer.call(message)
