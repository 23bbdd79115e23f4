## Starts a level and finds the player's body in it. If the level never makes a player, one is added.
extends RefCounted

const WAIT = 5.0  # Seconds of game time for a script to make the player.

var tree: SceneTree
var ticked: Signal
var level: String
var player: String
var node_path: String
var added := false
var fault := ""


func _init(scene_tree: SceneTree, tick_end: Signal, request: Dictionary) -> void:
	tree = scene_tree
	ticked = tick_end
	level = request.level
	player = request.player
	node_path = request.node


func find_body() -> Node:
	var own: Resource = load(player) if player else null
	if player and not (own and own.can_instantiate()):
		return fail("could not be loaded")
	var scene: PackedScene = load(level) if level else empty_scene()
	if not scene or tree.change_scene_to_packed(scene) != OK:
		return fail("is in a level that could not be loaded")
	await ticked
	await ticked
	var found := look()
	for tick in WAIT * Engine.physics_ticks_per_second if level else 0:
		if found:
			break
		await ticked
		found = look()
	if not found and own is PackedScene and tree.current_scene:
		added = true
		found = own.instantiate()
		tree.current_scene.add_child(found)
	if not found:
		return fail("is not in the level")
	for node in family(found):
		if node.get_script() and not node.get_script().can_instantiate() and node in [found, body_of(found)]:
			return fail("has a script that does not compile")
	await ticked
	return body_of(found) if is_instance_valid(found) else fail("was removed as the level started")


func fail(cause: String) -> Node:
	fault = cause
	return null


func empty_scene() -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(Node.new())
	return scene


func look() -> Node:
	if node_path and tree.current_scene and tree.current_scene.has_node(node_path):
		return tree.current_scene.get_node(node_path)
	for node in family(tree.root):
		if player and (node.scene_file_path == player or node.get_script() and node.get_script().resource_path == player):
			return node
	return null


## The node that moves: the player's own body, or the one in it, or the one that it is a part of.
func body_of(found: Node) -> Node:
	var above := [found.get_parent(), found.get_parent().get_parent()]
	for node in family(found) + above:
		if node is CharacterBody2D or node is CharacterBody3D or node is RigidBody2D or node is RigidBody3D:
			return node
	for node in family(found) + above:
		if node is Node2D or node is Node3D:
			return node
	return fail("has no body that could move")


func family(node: Node) -> Array:
	return [node] + node.find_children("*", "", true, false)
