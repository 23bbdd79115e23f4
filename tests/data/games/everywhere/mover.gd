extends CharacterBody2D

const PUSH := Vector2(0, -20)
