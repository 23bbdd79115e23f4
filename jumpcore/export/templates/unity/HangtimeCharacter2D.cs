using UnityEngine;

namespace Hangtime
{
    using Core;

    /// <summary>Moves a kinematic Rigidbody2D by the exported tuning. It needs a collider.</summary>
    [RequireComponent(typeof(Rigidbody2D))]
    public class HangtimeCharacter2D : HangtimeCharacter«", IProbingBody" if probes»
    {
        const float Skin = 0.02f; // Metres kept clear, since a cast that starts in a collider has no true normal.

        readonly RaycastHit2D[] hits = new RaycastHit2D[16];
        Rigidbody2D body;

        protected virtual void Awake()
        {
            body = GetComponent<Rigidbody2D>();
            body.bodyType = RigidbodyType2D.Kinematic;
            body.interpolation = RigidbodyInterpolation2D.None;
        }

        public override void MoveBy(Vec motion, bool onGround, ref Contacts contacts)
        {
            Vector2 start = transform.position, stride = ToVector3(motion);
            body.position = start;
            // One axis at a time, so that nothing is met at a glancing angle, which would use up the skin.
            Slide(new Vector2(stride.x, 0), ref contacts);
            Slide(new Vector2(0, stride.y), ref contacts);
            if (onGround) KeepToFloor(Mathf.Abs(stride.x) * SteepestRise + Skin, ref contacts);
            transform.position = new Vector3(body.position.x, body.position.y, transform.position.z);
            contacts.Moved += ToVec(body.position - start);
        }

        public override Vec WallTowards(Vec way, double reach)
        {
            bool met = Cast(new Vector2((float)(way.X * (reach + Skin)), 0), out RaycastHit2D hit) < 1;
            return met && Mathf.Abs(hit.normal.y) < LeastFloorY ? Vec.Right * Mathf.Sign(hit.normal.x) : Vec.Zero;
        }

        %% if probes
        public double Margin => 2 * Skin;

        public double Sweep(Vec from, Vec motion, out Vec normal)
        {
            body.position = transform.position + ToVector3(from);
            float share = Cast(ToVector3(motion), out RaycastHit2D hit);
            body.position = transform.position;
            normal = ToVec(hit.normal);
            return share;
        }

        public void Shift(Vec offset) => body.position = transform.position += ToVector3(offset);

        %% endif
        protected override Controls FromArrows(float right, float up) =>
            new Controls { Stick = Vec.Right * right, Up = up > 0, Down = up < 0 };

        void Slide(Vector2 left, ref Contacts contacts)
        {
            for (int slide = 0; slide < 4 && left.sqrMagnitude > 0; slide++)
            {
                float share = Cast(left, out RaycastHit2D hit);
                body.position += left * share;
                if (share == 1) break;
                left *= 1 - share;
                Vector2 normal = hit.normal;
                if (normal.y >= LeastFloorY)
                {
                    StandOn(hit.collider, normal, ref contacts);
                    left.y = -left.x * normal.x / normal.y; // A slope leaves the horizontal speed as it is.
                }
                else if (normal.y <= -LeastFloorY && left.y > 0)
                {
                    contacts.Ceiling = true;
                    left.y = 0;
                }
                else
                {
                    contacts.WallNormal = Vec.Right * Mathf.Sign(normal.x);
                    left.x = left.y * normal.y < 0 ? -left.y * normal.y / normal.x : 0;
                }
            }
        }

        void KeepToFloor(float depth, ref Contacts contacts)
        {
            float share = Cast(Vector2.down * depth, out RaycastHit2D hit);
            if (share == 1 || hit.normal.y < LeastFloorY) return;
            body.position += Vector2.down * (depth * share);
            StandOn(hit.collider, hit.normal, ref contacts);
        }

        // The share of this move that is free, and what ends it.
        float Cast(Vector2 move, out RaycastHit2D first)
        {
            var filter = new ContactFilter2D { useTriggers = false };
            filter.SetLayerMask(solidLayers);
            float length = move.magnitude, share = 1;
            first = default(RaycastHit2D);
            if (length == 0) return share;
            Vector2 way = move / length;
            int count = body.Cast(way, filter, hits, length + 2 * Skin);
            for (int i = 0; i < count; i++)
            {
                float squareness = -Vector2.Dot(way, hits[i].normal);
                if (squareness < 1e-3f) continue;
                float free = Mathf.Max(0, hits[i].distance - Skin / squareness) / length;
                if (free >= share) continue;
                share = free;
                first = hits[i];
            }
            return share;
        }
    }
}
