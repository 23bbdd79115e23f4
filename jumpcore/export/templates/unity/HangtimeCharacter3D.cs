using UnityEngine;

namespace Hangtime
{
    using Core;

    /// <summary>Moves a CharacterController by the exported tuning.</summary>
    [RequireComponent(typeof(CharacterController))]
    public class HangtimeCharacter3D : HangtimeCharacter«", IProbingBody" if probes»
    {
        const float Touch = 0.01f; // Metres beyond the skin.

        CharacterController controller;
        float stepOffset;
        Collider floor; // What the latest move met.
        Vector3 floorNormal, wallNormal;

        protected virtual void Awake()
        {
            controller = GetComponent<CharacterController>();
            controller.minMoveDistance = 0; // Or the slow frames round the apex are lost.
            stepOffset = controller.stepOffset;
        }

        public override void MoveBy(Vec motion, bool onGround, ref Contacts contacts)
        {
            Vector3 start = transform.position, stride = ToVector3(motion);
            floor = null;
            floorNormal = wallNormal = Vector3.zero;
            controller.slopeLimit = SteepestFloor;
            controller.stepOffset = onGround ? stepOffset : 0; // In the air a step would add to the jump.
            CollisionFlags met = controller.Move(stride);
            if (onGround && (met & CollisionFlags.Below) == 0)
            {
                // Follow a slope down. If no floor is there, go back.
                float snap = stride.magnitude * SteepestRise + Touch;
                met |= controller.Move(Vector3.down * snap);
                if ((met & CollisionFlags.Below) == 0) controller.Move(Vector3.up * snap);
            }

            contacts.Moved += ToVec(transform.position - start);
            contacts.Ceiling |= (met & CollisionFlags.Above) != 0;
            if ((met & CollisionFlags.Sides) != 0) contacts.WallNormal = ToVec(wallNormal).Flat.Normalized;
            if ((met & CollisionFlags.Below) != 0 && floor != null)
            {
                // The controller also rests on an edge or a steep slope.
                StandOn(floor, floorNormal.y >= LeastFloorY ? floorNormal : Vector3.up, ref contacts);
            }
        }

        public override Vec WallTowards(Vec way, double reach)
        {
            bool met = Cast(controller.bounds.center, way, (float)reach + Touch, out RaycastHit hit);
            return met && Mathf.Abs(hit.normal.y) < LeastFloorY ? ToVec(hit.normal).Flat.Normalized : Vec.Zero;
        }

        %% if probes
        public double Margin => controller.skinWidth + Touch;

        public double Sweep(Vec from, Vec motion, out Vec normal)
        {
            Vector3 centre = controller.bounds.center + ToVector3(from);
            controller.enabled = false; // Or a cast from an offset could meet the character itself.
            bool met = Cast(centre, motion.Normalized, (float)motion.Length, out RaycastHit hit) && !motion.IsZero;
            controller.enabled = true;
            normal = met ? ToVec(hit.normal) : Vec.Zero;
            return met ? Mathf.Max(0, hit.distance - controller.skinWidth) / motion.Length : 1;
        }

        public void Shift(Vec offset)
        {
            controller.enabled = false; // So that it takes up the new position.
            transform.position += ToVector3(offset);
            controller.enabled = true;
        }

        %% endif
        bool Cast(Vector3 centre, Vec way, float distance, out RaycastHit hit)
        {
            Vector3 half = Vector3.up * Mathf.Max(0, controller.height / 2 - controller.radius);
            return Physics.CapsuleCast(
                centre - half, centre + half, controller.radius, ToVector3(way), out hit,
                distance + controller.skinWidth, solidLayers, QueryTriggerInteraction.Ignore);
        }

        protected override Controls FromArrows(float right, float up)
        {
            Camera view = Camera.main;
            float yaw = view != null ? view.transform.eulerAngles.y : 0;
            return new Controls { Stick = ToVec(Quaternion.Euler(0, yaw, 0) * new Vector3(right, 0, up)) };
        }

        protected virtual void OnControllerColliderHit(ControllerColliderHit hit)
        {
            if (Mathf.Abs(hit.normal.y) < LeastFloorY) wallNormal = hit.normal;
            if (hit.normal.y <= floorNormal.y) return;
            floor = hit.collider;
            floorNormal = hit.normal;
        }
    }
}
