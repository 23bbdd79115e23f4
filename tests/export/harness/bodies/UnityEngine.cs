// A stand-in for what the exported components use of Unity, in a room of three planes: floor, right wall and ceiling.

using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.Events
{
    public class UnityEvent<T>
    {
        Action<T> listeners = _ => { };
        public void AddListener(Action<T> listener) => listeners += listener;
        public void Invoke(T value) => listeners(value);
    }
}

namespace UnityEngine.InputSystem
{
    public class KeyControl
    {
        public bool isPressed;
        public float ReadValue() => isPressed ? 1 : 0;
    }

    public class Keyboard
    {
        public static readonly Keyboard current = new Keyboard();
        public readonly KeyControl leftArrowKey = new KeyControl(), rightArrowKey = new KeyControl();
        public readonly KeyControl upArrowKey = new KeyControl(), downArrowKey = new KeyControl();
        public readonly KeyControl spaceKey = new KeyControl(), xKey = new KeyControl(), cKey = new KeyControl();
        public readonly KeyControl leftShiftKey = new KeyControl();
    }
}

namespace UnityEngine
{
    public static class Room
    {
        public static float Right, Top; // How far the feet can go.
        public static float Slope; // Of the floor, in radians. It rises to the right.
        public static readonly Transform Feet = new Transform();
        public static readonly Dictionary<Type, object> Components = new Dictionary<Type, object>();
        public static Action<ControllerColliderHit> OnHit;

        static float Above(Vector3 point) => point.y * Mathf.Cos(Slope) - point.x * (float)Math.Sin(Slope);

        // Each plane that lies within this distance that way, nearest first.
        public static IEnumerable<RaycastHit> Cast(Vector3 from, Vector3 way, float distance) =>
            new[]
            {
                new RaycastHit
                {
                    normal = new Vector3(-(float)Math.Sin(Slope), Mathf.Cos(Slope), 0),
                    distance = Above(way) < 0 ? Above(from) / -Above(way) : 1e9f,
                },
                new RaycastHit { normal = Vector3.down, distance = way.y > 0 ? (Top - from.y) / way.y : 1e9f },
                new RaycastHit { normal = new Vector3(-1, 0, 0), distance = way.x > 0 ? (Right - from.x) / way.x : 1e9f },
            }.Where(hit => hit.distance <= distance).OrderBy(hit => hit.distance);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3(0, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 down => new Vector3(0, -1, 0);
        public float magnitude => (float)Math.Sqrt(x * x + y * y + z * z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float k) => new Vector3(a.x * k, a.y * k, a.z * k);
    }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 down => new Vector2(0, -1);
        public float sqrMagnitude => Dot(this, this);
        public float magnitude => (float)Math.Sqrt(sqrMagnitude);
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => a + b * -1;
        public static Vector2 operator *(Vector2 a, float k) => new Vector2(a.x * k, a.y * k);
        public static Vector2 operator /(Vector2 a, float k) => a * (1 / k);
        public static implicit operator Vector2(Vector3 a) => new Vector2(a.x, a.y);
        public static implicit operator Vector3(Vector2 a) => new Vector3(a.x, a.y, 0);
    }

    public struct Quaternion
    {
        public static Quaternion Euler(float x, float y, float z) => new Quaternion();
        public static Vector3 operator *(Quaternion turn, Vector3 vector) => vector;
    }

    public static class Mathf
    {
        public const float Deg2Rad = (float)(Math.PI / 180);
        public static float Abs(float a) => Math.Abs(a);
        public static float Cos(float a) => (float)Math.Cos(a);
        public static float Tan(float a) => (float)Math.Tan(a);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Sign(float a) => a < 0 ? -1 : 1;
    }

    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public struct LayerMask
    {
        public static implicit operator LayerMask(int mask) => new LayerMask();
        public static implicit operator int(LayerMask mask) => -5;
    }

    public enum KeyCode { Space, X, C, LeftShift }
    public enum QueryTriggerInteraction { Ignore }
    public enum RigidbodyType2D { Dynamic, Kinematic }
    public enum RigidbodyInterpolation2D { None }
    [Flags] public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }

    public static class Time { public static float deltaTime; }
    public static class Input
    {
        static readonly InputSystem.Keyboard keys = InputSystem.Keyboard.current;
        public static bool GetKey(KeyCode key) => key == KeyCode.Space && keys.spaceKey.isPressed;
        public static float GetAxisRaw(string axis) =>
            axis == "Horizontal" ? keys.rightArrowKey.ReadValue() - keys.leftArrowKey.ReadValue() : 0;
    }

    public class Transform { public Vector3 position, eulerAngles; }
    public class Component
    {
        public Transform transform => Room.Feet;
        public T GetComponent<T>() => (T)Room.Components[typeof(T)];
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;
    }

    public class MonoBehaviour : Component { }
    public class Camera : Component { public static Camera main => null; }
    public class Collider : Component { public bool enabled = true; public Rigidbody attachedRigidbody; }
    public class Collider2D : Component { public Rigidbody2D attachedRigidbody; }
    public class Rigidbody : Component { public Vector3 GetPointVelocity(Vector3 point) => default(Vector3); }
    public class ControllerColliderHit { public Vector3 normal; public Collider collider; }
    public struct Bounds { public Vector3 center; }
    public struct RaycastHit { public Vector3 normal; public float distance; }
    public struct RaycastHit2D { public Vector2 normal; public float distance; public Collider2D collider; }
    public struct ContactFilter2D { public bool useTriggers; public void SetLayerMask(LayerMask mask) { } }

    public static class Physics
    {
        public const int DefaultRaycastLayers = -5;

        public static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction,
            out RaycastHit hit, float maxDistance, int layerMask, QueryTriggerInteraction triggers)
        {
            hit = Room.Cast(Room.Feet.position, direction, maxDistance).FirstOrDefault();
            return hit.normal.magnitude > 0;
        }
    }

    public class CharacterController : Collider
    {
        public float height = 1, radius = 0.3f, skinWidth, slopeLimit = 45, stepOffset = 0.3f, minMoveDistance = 0.001f;
        public Bounds bounds => new Bounds { center = transform.position + Vector3.up * (height / 2) };

        public CollisionFlags Move(Vector3 motion)
        {
            CollisionFlags met = CollisionFlags.None;
            if (motion.magnitude < minMoveDistance) return met;
            foreach (RaycastHit hit in Room.Cast(transform.position, motion, 1))
            {
                bool isFloor = hit.normal.y >= Mathf.Cos(slopeLimit * Mathf.Deg2Rad);
                met |= isFloor ? CollisionFlags.Below : hit.normal.y < 0 ? CollisionFlags.Above : CollisionFlags.Sides;
                Room.OnHit(new ControllerColliderHit { normal = hit.normal, collider = new Collider() });
            }
            Vector3 to = transform.position + motion;
            float floor = to.x * Mathf.Tan(Room.Slope);
            transform.position = new Vector3(Math.Min(to.x, Room.Right), Math.Max(floor, Math.Min(to.y, Room.Top)), to.z);
            return met;
        }
    }

    public class Rigidbody2D : Component
    {
        public Vector2 position;
        public RigidbodyType2D bodyType;
        public RigidbodyInterpolation2D interpolation;

        public Vector2 GetPointVelocity(Vector2 point) => default(Vector2);

        public int Cast(Vector2 direction, ContactFilter2D filter, RaycastHit2D[] results, float distance)
        {
            int count = 0;
            foreach (RaycastHit hit in Room.Cast(position, direction, distance))
            {
                results[count++] = new RaycastHit2D { normal = hit.normal, distance = hit.distance, collider = new Collider2D() };
            }
            return count;
        }
    }
}
