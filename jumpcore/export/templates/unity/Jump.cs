using System;
using System.Collections.Generic;
using static Hangtime.Core.Stepper;

namespace Hangtime.Core
{
    /// <summary>
    /// One jump, tick by tick, with no engine. Call <see cref="Start"/>, then add <see cref="Step"/> to the height
    /// <see cref="Tuning.Hz"/> times a second.
    /// </summary>
    public sealed class Jump
    {
        // All that a move changes, so that it can be made again up to a hit.
        struct Progress
        {
            public double Speed, CurveHeight;
            public Vec Velocity;
            public bool OnCurve;
            public int PhaseIndex;
            public int PhaseTick; // When the phase began: a tick, and seconds into it. A running sum would drift.
            public double PhaseOffset;
        }

        public readonly Stepper Stepper;
        public Vec Facing = Vec.Right;
        /// <summary>On top of the phase's, for a fast fall.</summary>
        public double GravityScale = 1;

        readonly Tuning tuning;
        Progress now, beforeMove;
        double power, plainGravityScale;
        double elapsed; // Seconds into the tick.
        double curveSpan; // Seconds of the tick that the curve takes.
        bool released;

        public Jump(Tuning tuning = null)
        {
            this.tuning = tuning ?? ExportedTuning.Data;
            Stepper = new Stepper(this.tuning);
            StartFalling(0);
        }

        /// <summary>Null in a plain fall.</summary>
        public JumpTuning Data { get; private set; }
        /// <summary>Null on a curve, and once the phases are over.</summary>
        public Phase Phase => now.PhaseIndex < Data?.Phases.Count ? Data.Phases[now.PhaseIndex] : null;
        public int Tick { get; private set; }
        /// <summary>Seconds from the launch to the end of the latest tick.</summary>
        public double Time => (Tick + 1) * Stepper.Dt;
        /// <summary>Over the latest tick.</summary>
        public Vec Motion { get; private set; }
        /// <summary>Upwards.</summary>
        public double Speed => now.Speed;

        /// <summary>Along the ground. A phase may set it.</summary>
        public Vec Velocity
        {
            get => now.Velocity;
            set => now.Velocity = value;
        }

        /// <summary><c>power</c> multiplies the speeds that the jump sets, for a charge or a bounce.</summary>
        public void Start(string name = null, double power = 1)
        {
            JumpTuning data = tuning.Find(name);
            StartFalling(data.LaunchSpeed * power);
            Data = data;
            now.OnCurve = data.Curve != null;
            this.power = power;
        }

        /// <summary>Flies under one gravity, with no phases.</summary>
        public void StartFalling(double speed, double gravityScale = 1)
        {
            now = new Progress { Speed = speed, Velocity = now.Velocity };
            Data = null;
            Tick = -1;
            released = false;
            plainGravityScale = gravityScale;
        }

        /// <summary>Runs one tick and returns its rise. On the first tick the button counts as held.</summary>
        public double Step(bool held)
        {
            BeginTick(held);
            Move();
            return Motion.Y;
        }

        /// <summary>The first half of <see cref="Step"/>, for a caller that steers before the move.</summary>
        public void BeginTick(bool held)
        {
            elapsed = 0;
            if (++Tick == 0)
            {
                StartPhase();
                return;
            }
            if (!held && !released) LetGo();
            EnterPhases();
        }

        /// <summary>The second half.</summary>
        public void Move()
        {
            beforeMove = now;
            MoveUntil(Stepper.Dt);
            SlowByDrag();
        }

        /// <summary>Gravity takes over from here.</summary>
        public void LeaveCurve() => now.OnCurve = false;

        /// <summary>A floor stopped the tick at this rise. Goes back to then, and returns the seconds left.</summary>
        public double HitFloor(double rise)
        {
            RewindTo(rise, -1);
            SlowByDrag();
            return Stepper.Dt - elapsed;
        }

        /// <summary>A ceiling stopped the tick at this rise. An exact jump spends the rest of it falling.</summary>
        public void HitCeiling(double rise)
        {
            if (Stepper.Exact) RewindTo(rise, 1);
            if (Stepper.Exact && now.OnCurve) Advance(curveSpan, 0);
            LeaveCurve();
            now.Speed = Math.Min(now.Speed, 0);
            Motion = Motion.WithY(rise);
            if (!Stepper.Exact) return;
            EnterPhases(); // The stop may end a phase, and the next may launch into the ceiling again.
            now.Speed = Math.Min(now.Speed, 0);
            GlideUntil(Stepper.Dt);
            SlowByDrag();
            if (Motion.Y <= rise) return;
            Motion = Motion.WithY(rise); // Still pressed against it.
            now.Speed = 0;
        }

        double Gravity =>
            tuning.Gravity * GravityScale
            * ((released ? Phase?.ReleasedGravityScale : Phase?.GravityScale) ?? plainGravityScale);

        // Only a rigid body's drag acts along the ground.
        void SlowByDrag() => Velocity *= tuning.KeptShare;

        void LetGo()
        {
            released = true;
            if (Data == null || now.Speed <= 0) return;
            double cut = Math.Min(now.Speed * Data.ReleaseSpeedScale, Data.ReleaseSpeedCap);
            if (cut != now.Speed) LeaveCurve();
            now.Speed = cut;
        }

        double TimeLeftInPhase()
        {
            Phase phase = Phase;
            if (phase == null) return double.PositiveInfinity;
            double age = (Tick - now.PhaseTick) * Stepper.Dt + (elapsed - now.PhaseOffset);
            return (released && phase.EndsOnRelease ? Math.Min(phase.Duration, phase.MinDuration) : phase.Duration) - age;
        }

        void EnterPhases()
        {
            while (Phase != null && (TimeLeftInPhase() <= Epsilon || now.Speed <= Phase.UntilSpeed + Epsilon))
            {
                now.PhaseIndex++;
                now.PhaseTick = Tick;
                now.PhaseOffset = elapsed;
                StartPhase();
            }
        }

        void StartPhase()
        {
            Phase phase = Phase;
            if (phase == null) return;
            now.Speed = phase.LaunchSpeed * power ?? now.Speed;
            if (phase.ForwardSpeed == null && phase.SideSpeed == null) return;
            var left = new Vec(-Facing.Z, 0, Facing.X);
            double forward = phase.ForwardSpeed * power ?? Velocity.Dot(Facing);
            double side = phase.SideSpeed * power ?? Velocity.Dot(left);
            Velocity = Facing * forward + left * side;
        }

        // Makes the tick's move from its start, up to this many seconds into it.
        void MoveUntil(double until)
        {
            now = beforeMove;
            elapsed = 0;
            Motion = Vec.Zero;
            if (now.OnCurve)
            {
                FollowCurve(until);
            }
            else if (!Stepper.Exact)
            {
                EnterPhases();
                Advance(until, Stepper.Tick(ref now.Speed, Gravity) * (until / Stepper.Dt));
            }
            if (Stepper.Exact && !now.OnCurve) GlideUntil(until);
            else Advance(until, now.Speed * (until - elapsed));
        }

        // The way is 1 for a rise that was reached going up, and -1 going down.
        void RewindTo(double rise, int way)
        {
            double early = 0, late = Stepper.Dt;
            for (int i = 0; i < 30; i++)
            {
                double middle = (early + late) / 2;
                MoveUntil(middle);
                if ((Motion.Y - rise) * way >= 0) late = middle;
                else early = middle;
            }
            MoveUntil(early);
        }

        // Follows the true arc, and cuts it wherever a phase ends.
        void GlideUntil(double until)
        {
            while (elapsed < until)
            {
                EnterPhases();
                double end = elapsed + TimeLeftInPhase(), speed = now.Speed;
                if (end >= until - Epsilon) end = until;
                double rise = Stepper.Glide(ref now.Speed, Gravity, end - elapsed);
                if (Phase != null && now.Speed < Phase.UntilSpeed - Epsilon)
                {
                    end = Math.Min(end, elapsed + Stepper.TimeToSpeed(speed, Gravity, Phase.UntilSpeed));
                    rise = Stepper.Glide(ref speed, Gravity, end - elapsed);
                    now.Speed = Phase.UntilSpeed;
                }
                Advance(end, rise);
            }
        }

        // The tick that passes the apex stops there, so no tick rate can miss it. The next one catches up.
        void FollowCurve(double until)
        {
            Curve curve = Data.Curve;
            // A share of the speed gives that share of the time, and its square of the height.
            double share = Math.Max(power, Epsilon), from = Tick * Stepper.Dt / share, to = Time / share;
            double duration = curve.Keys[curve.Keys.Count - 1].Time, span = Stepper.Dt;
            bool atApex = to >= curve.ApexTime - Epsilon && (Tick == 0 || from < curve.ApexTime - Epsilon);
            bool over = !atApex && to >= duration - Epsilon;
            if (atApex || over)
            {
                to = atApex ? curve.ApexTime : duration;
                span = Math.Min(span, Math.Max(0, to - from) * share);
            }
            double speed = 0, height = atApex ? curve.ApexHeight : Sample(curve.Keys, to, out speed);
            double rise = height * share * share - now.CurveHeight;
            now.Speed = speed * share;
            now.CurveHeight += rise;
            curveSpan = span;
            now.OnCurve = !over || until < span;
            if (until < span) Advance(until, rise * until / span);
            else Advance(span, rise);
        }

        // The height, by cubic Hermite between the two keys round this time.
        static double Sample(List<CurveKey> keys, double time, out double speed)
        {
            int index = 1;
            while (index < keys.Count - 1 && keys[index].Time <= time) index++;
            CurveKey from = keys[index - 1], to = keys[index];
            double span = to.Time - from.Time, s = (time - from.Time) / span;
            double rise = to.Height - from.Height, leave = from.LeaveSpeed * span, arrive = to.ArriveSpeed * span;
            double c = 3 * rise - 2 * leave - arrive, d = leave + arrive - 2 * rise;
            speed = (leave + s * (2 * c + s * 3 * d)) / span;
            return from.Height + s * (leave + s * (c + s * d));
        }

        void Advance(double until, double rise)
        {
            Motion += (Velocity * ((until - elapsed) * tuning.TravelShare)).WithY(rise);
            elapsed = until;
        }
    }
}
