%% at state
/// <summary>Of what it stands on. The body keeps this up to date.</summary>
public Vec FloorVelocity;
Vec lent; // What it keeps if it leaves the ground on this tick.
%% at begin_tick
lent = FloorVelocity * (OnGround ? tuning.PlatformSpeedShare ?? 0 : 0);
%% at launched
if (jump.Curve == null) flight.AddSpeed(lent.Y);
%% at run_off
flight.AddSpeed(lent.Y);
lent = lent.Flat;
%% at end_tick
if (!OnGround«" && Hold == null" if holds» && !lent.Flat.IsZero)
{
    // Hops along a platform must not pile its speed up.
    double run = «"Math.Max(tuning.RunSpeed, tuning.SprintSpeed ?? 0)" if sprint else "tuning.RunSpeed"»;
    double most = Math.Max(flight.Velocity.Length, run + lent.Flat.Length);
    flight.Velocity = Vec.Zero.MoveTowards(flight.Velocity + lent.Flat, most);
}
lent = Vec.Zero;
%% at body_floor
Motor.FloorVelocity = ToVec(VelocityOf(collider));
%% at body_methods
/// <summary>A floor's velocity is that of its rigid body, if it has one.</summary>
protected virtual Vector3 VelocityOf(Component floor)
{
    Rigidbody2D flat = floor is Collider2D ? ((Collider2D)floor).attachedRigidbody : null;
    Rigidbody deep = floor is Collider ? ((Collider)floor).attachedRigidbody : null;
    if (flat != null) return flat.GetPointVelocity(transform.position);
    return deep != null ? deep.GetPointVelocity(transform.position) : default(Vector3);
}
