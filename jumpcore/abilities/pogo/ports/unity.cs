%% at state
Pogo pogo;
%% at init
pogo = tuning.Pogo == null ? null : new Pogo(tuning);
%% at bounces
pogo != null
%% at about_to_launch
IsBouncing
%% at launch
if (IsBouncing)
{
    if (!input.Jump || !pogo.CanCharge(tick)) Bounce();
    return;
}
%% at run
if (IsBouncing) return Vec.Zero;
%% at hit
Vec impact = Velocity;
%% at after_move
if (!away.IsZero && !body.WallTowards(away * -1, 0).IsZero) pogo?.HitWall(away, impact, tick);
if (IsBouncing) return;
%% at land
if (string.IsNullOrEmpty(contacts.Spring)) pogo?.HitFloor(contacts.FloorNormal, impact.Along(away), tick);
%% at reset
if (pogo != null) pogo.Touching = false;
%% at end_tick
pogo?.Remember(Velocity.Length);
%% at methods
bool IsBouncing => pogo != null && pogo.Touching;

void Bounce()
{
    double least = tuning.Find(tuning.Pogo.Jump).LaunchSpeed;
    Vec velocity = pogo.Bounce(tick, least);
    if (!pogo.OnFloor) Facing = pogo.Normal;
    flight.Velocity += velocity.Flat;
    %% hook use_jump
    OnGround = false;
    Start(tuning.Pogo.Jump, null, least > 0 ? velocity.Y / least : 1);
}
%% at Pogo.cs
using System;
using System.Collections.Generic;
using static Hangtime.Core.Stepper;

namespace Hangtime.Core
{
    /// <summary>Bouncing with the speed of the impact. A touch is noted on one tick, and bounced off later.</summary>
    public sealed class Pogo
    {
        const double WallRest = 0.25; // Seconds before the same wall bounces again.

        public bool Touching;

        readonly PogoTuning data;
        readonly double dt;
        readonly Queue<double> speeds = new Queue<double>(); // Of the last ticks.
        int touchTick, lastWallTick;
        double touchSpeed, squareness;
        Vec lastWall;

        public Pogo(Tuning tuning)
        {
            data = tuning.Pogo;
            dt = 1 / tuning.Hz;
        }

        public bool OnFloor { get; private set; }
        public Vec Normal { get; private set; }

        public void Remember(double speed)
        {
            speeds.Enqueue(speed);
            if (speeds.Count >= data.Ticks) speeds.Dequeue();
        }

        public void HitFloor(Vec normal, Vec velocity, int tick)
        {
            Touching = OnFloor = true;
            Normal = normal;
            touchTick = tick;
            touchSpeed = velocity.Length;
            squareness = touchSpeed > 0 ? Math.Max(0, -velocity.Dot(normal) / touchSpeed) : 1;
            foreach (double speed in speeds) touchSpeed = Math.Max(touchSpeed, speed);
        }

        public void HitWall(Vec away, Vec velocity, int tick)
        {
            if (lastWall.Dot(away) > 0.99 && (tick - lastWallTick) * dt < WallRest - Epsilon) return;
            lastWall = away;
            lastWallTick = tick;
            HitFloor(away, velocity, tick);
            OnFloor = false;
        }

        /// <summary>Whether a held button may still keep it on the floor.</summary>
        public bool CanCharge(int tick) => OnFloor && Waited(tick) < data.ChargeTime - Epsilon;

        /// <summary>The velocity of the bounce.</summary>
        public Vec Bounce(int tick, double leastSpeed)
        {
            double share = OnFloor ? data.FloorScale : data.WallScale;
            share *= data.GlancingScale + (1 - data.GlancingScale) * squareness;
            double speed = Math.Max(leastSpeed, touchSpeed * share);
            if (data.ChargeTime > 0) speed *= 1 + (data.ChargeScale - 1) * Math.Min(1, Waited(tick) / data.ChargeTime);
            return (OnFloor ? Normal : (Normal + Vec.Up).Normalized) * Math.Min(speed, data.MaxSpeed);
        }

        double Waited(int tick) => (tick - touchTick - 1) * dt;
    }
}
