using System;
using UnityEngine;
using UnityEngine.Events;

namespace Hangtime
{
    using Core; // In here, so that a game's own Controls or Motor cannot hide these.

    /// <summary>What the 2D and 3D characters share: input, events and the motor. The pivot is at the feet.</summary>
    public abstract class HangtimeCharacter : MonoBehaviour, IBody
    {
        [Serializable]
        public sealed class NamedEvent : UnityEvent<string> { }

        [Tooltip("Arrows run, Space jumps, «"Shift sprints, " if sprint»X attacks and C dodges. Turn this off to set the controls from a script.")]
        public bool readKeyboard = true;

        [Tooltip("The layers that hold floors and walls.")]
        public LayerMask solidLayers = Physics.DefaultRaycastLayers;

        [Tooltip("The steepest floor, in degrees. It takes the place of a Character Controller's own.")]
        [Range(0, 89)] public float slopeLimit = 60;

        public NamedEvent launched = new NamedEvent(), peaked = new NamedEvent(), landed = new NamedEvent();
        public NamedEvent arrived = new NamedEvent(), cued = new NamedEvent(), animationChanged = new NamedEvent();
        public NamedEvent grabbed = new NamedEvent();  %% holds

        [NonSerialized] public Controls controls;

        public Motor Motor { get; } = new Motor();

        /// <summary>In degrees, with enough over that rounding makes no wall of a slope right at the limit.</summary>
        protected float SteepestFloor => slopeLimit + 0.01f;
        protected float LeastFloorY => Mathf.Cos(SteepestFloor * Mathf.Deg2Rad);
        protected float SteepestRise => Mathf.Tan(SteepestFloor * Mathf.Deg2Rad);

        /// <summary>Flies to a point of the world by that jump's aiming. False if there is no arc.</summary>
        public bool LaunchAt(string jump, Vector3 point) => Motor.LaunchAt(jump, ToVec(point - transform.position));

        /// <summary>Drops what it was doing and falls from this velocity.</summary>
        public void Push(Vector3 velocity) => Motor.Push(ToVec(velocity));

        public abstract void MoveBy(Vec motion, bool onGround, ref Contacts contacts);
        public abstract Vec WallTowards(Vec way, double reach);
        %% hook body_methods

        /// <summary>The controls for these arrow keys, each axis from -1 to 1.</summary>
        protected abstract Controls FromArrows(float right, float up);

        protected static Vec ToVec(Vector3 vector) => new Vec(vector.x, vector.y, vector.z);
        protected static Vector3 ToVector3(Vec vector) => new Vector3((float)vector.X, (float)vector.Y, (float)vector.Z);

        protected «"static " if not hooked("body_floor")»void StandOn(Component collider, Vector3 normal, ref Contacts contacts)
        {
            contacts.FloorNormal = ToVec(normal);
            %% hook body_floor
            bool isTagged = collider.TryGetComponent(out HangtimeFloor floor);
            contacts.Surface = isTagged ? floor.surface : null;
            contacts.Spring = isTagged ? floor.spring : null;
        }

        // Not FixedUpdate: the motor keeps the tuning's own rate, and moves on every frame.
        protected virtual void Update()
        {
            if (readKeyboard) ReadKeyboard();
            Motor.Update(Time.deltaTime, controls, this);
            while (Motor.Events.Count > 0)
            {
                var happened = Motor.Events.Dequeue();
                EventFor(happened.Kind).Invoke(happened.Name ?? "");
            }
        }

        NamedEvent EventFor(Happening kind)
        {
            switch (kind)
            {
                case Happening.Launch: return launched;
                case Happening.Apex: return peaked;
                case Happening.Land: return landed;
                case Happening.Arrive: return arrived;
                case Happening.Cue: return cued;
                case Happening.Grab: return grabbed;  %% holds
                default: return animationChanged;
            }
        }

        void ReadKeyboard()
        {
#if ENABLE_LEGACY_INPUT_MANAGER
            controls = FromArrows(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
            controls.Jump = Input.GetKey(KeyCode.Space);
            controls.Attack = Input.GetKey(KeyCode.X);
            controls.Dodge = Input.GetKey(KeyCode.C);
            controls.Sprint = Input.GetKey(KeyCode.LeftShift);  %% sprint
#elif ENABLE_INPUT_SYSTEM
            var keys = UnityEngine.InputSystem.Keyboard.current;
            if (keys == null) return;
            float right = keys.rightArrowKey.ReadValue() - keys.leftArrowKey.ReadValue();
            controls = FromArrows(right, keys.upArrowKey.ReadValue() - keys.downArrowKey.ReadValue());
            controls.Jump = keys.spaceKey.isPressed;
            controls.Attack = keys.xKey.isPressed;
            controls.Dodge = keys.cKey.isPressed;
            controls.Sprint = keys.leftShiftKey.isPressed;  %% sprint
#endif
        }
    }
}
