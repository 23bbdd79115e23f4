using System;
using System.Collections.Generic;  %% curves
using static Hangtime.Core.Stepper;  %% phases or curves or cut_limits

namespace Hangtime.Core
{
    /// <summary>
    /// One jump, tick by tick, with no engine. Call <see cref="Start"/>, then add <see cref="Step"/> to the height
    /// <see cref="Tuning.Hz"/> times a second.
    /// </summary>
    public sealed class Jump
    {
        // What this code was exported with. A tuning that needs more calls for a new export.
        static readonly string[] Parts = «listed»;

        // All that a move changes, so that it can be made again up to a hit.
        struct Progress
        {
            public double Speed«", CurveHeight" if curves»;
            public Vec Velocity;
            public bool OnCurve;
%% if phases
            public int PhaseIndex;
            public int PhaseTick; // When the phase began: a tick, and seconds into it. A running sum would drift.
            public double PhaseOffset;
%% endif
        }

        public readonly Stepper Stepper;
        public Vec Facing = Vec.Right;
        /// <summary>On top of the phase's, for a fast fall.</summary>
        public double GravityScale = 1;

        readonly Tuning tuning;
        Progress now, beforeMove;
        double «"power, " if phases or curves»plainGravityScale;
        double elapsed; // Seconds into the tick.
        double curveSpan; // Seconds of the tick that the curve takes.  %% curves and exact
        bool released;

        static Jump()
        {
            string lacking = string.Join(", ", Array.FindAll(ExportedTuning.Needs, it => Array.IndexOf(Parts, it) < 0));
            string fault = $"The tuning needs code that is not here: {lacking}. Export all of the files again.";
#if UNITY_5_3_OR_NEWER
            if (lacking != "") UnityEngine.Debug.LogError(fault);
#else
            if (lacking != "") Console.Error.WriteLine(fault);
#endif
        }

        public Jump(Tuning tuning = null)
        {
            this.tuning = tuning ?? ExportedTuning.Data;
            Stepper = new Stepper(this.tuning);
            StartFalling(0);
        }

        /// <summary>Null in a plain fall.</summary>
        public JumpTuning Data { get; private set; }
        /// <summary>Null on a curve, and once the phases are over.</summary>
        public Phase Phase => «"now.PhaseIndex < Data?.Phases.Count ? Data.Phases[now.PhaseIndex]" if phases else "Data?.Phases.Count > 0 ? Data.Phases[0]"» : null;
        public int Tick { get; private set; }
        /// <summary>Seconds from the launch to the end of the latest tick.</summary>
        public double Time => (Tick + 1) * Stepper.Dt;
        /// <summary>Over the latest tick.</summary>
        public Vec Motion { get; private set; }
        /// <summary>Upwards.</summary>
        public double Speed => now.Speed;
        public void AddSpeed(double more) => now.Speed += more;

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
            now.OnCurve = data.Curve != null;  %% curves
            this.power = power;  %% phases or curves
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

        %% if spring_button
        /// <summary>After Start, if the button is up already. The cut then comes before the first move.</summary>
        public void StartLetGo()
        {
            %% if release_cut
            Tick = 0;
            LetGo();
            Tick = -1;
            %% else
            released = true;
            %% endif
        }

        %% endif
        /// <summary>The first half of <see cref="Step"/>, for a caller that steers before the move.</summary>
        public void BeginTick(bool held)
        {
            elapsed = 0;
            if (++Tick > 0 && «"(!held || released)" if cut_limits else "!held && !released"») «"LetGo()" if release_cut else "released = true"»;
            if (Tick == 0) StartPhase();  %% phases
            else EnterPhases();  %% phases
        }

        /// <summary>The second half.</summary>
        public void Move()
        {
            beforeMove = now;
            MoveUntil(Stepper.Dt);
            SlowByDrag();  %% drag
        }

        /// <summary>Gravity takes over from here.</summary>
        public void LeaveCurve() => now.OnCurve = false;

        /// <summary>A floor stopped the tick at this rise. Goes back to then, and returns the seconds left.</summary>
        public double HitFloor(double rise)
        {
            RewindTo(rise, -1);
            SlowByDrag();  %% drag
            return Stepper.Dt - elapsed;
        }

        /// <summary>A ceiling stopped the tick at this rise.</summary>
        public void HitCeiling(double rise)
        {
            if (Stepper.Exact) RewindTo(rise, 1);  %% exact
            if (Stepper.Exact && now.OnCurve) Advance(curveSpan, 0);  %% exact and curves
            LeaveCurve();  %% curves
            now.Speed = Math.Min(now.Speed, 0);
            Motion = Motion.WithY(rise);
            %% if exact
            if (!Stepper.Exact) return;
            EnterPhases(); // The stop may end a phase, and the next may launch into the ceiling again.  %% phases
            now.Speed = Math.Min(now.Speed, 0);  %% phases
            GlideUntil(Stepper.Dt); // The rest of the tick is spent falling.
            SlowByDrag();  %% drag
            if (Motion.Y <= rise) return;
            Motion = Motion.WithY(rise); // Still pressed against it.
            now.Speed = 0;
            %% endif
        }

        double Gravity =>
            tuning.Gravity * GravityScale
            * ((released ? Phase?.ReleasedGravityScale : Phase?.GravityScale) ?? plainGravityScale);

%% if drag
        // Only a rigid body's drag acts along the ground.
        void SlowByDrag() => Velocity *= tuning.KeptShare;

%% endif
%% if release_cut
        void LetGo()
        {
            bool isDue = Data != null && CutIsDue();  %% cut_limits
            released = true;
            if («"!isDue" if cut_limits else "Data == null"» || now.Speed <= 0) return;
            double cut = Math.Min(now.Speed * Data.ReleaseSpeedScale, Data.ReleaseSpeedCap);
            if (cut != now.Speed) LeaveCurve();  %% curves
            now.Speed = cut;
        }

%% endif
%% if cut_limits
        bool CutIsDue()
        {
            double time = Tick * Stepper.Dt + Epsilon, after = Data.ReleaseAfter ?? 0;
            if (now.Speed <= Data.ReleaseAbove || time < after || time >= Data.ReleaseWithin) return false;
            return !released || Data.ReleaseEveryTick || time - Stepper.Dt < after;
        }

%% endif
%% if phases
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
            %% if directed_phases
            if (phase.ForwardSpeed == null && phase.SideSpeed == null) return;
            var left = new Vec(-Facing.Z, 0, Facing.X);
            double forward = phase.ForwardSpeed * power ?? Velocity.Dot(Facing);
            double side = phase.SideSpeed * power ?? Velocity.Dot(left);
            Velocity = Facing * forward + left * side;
            %% endif
        }

%% endif
        // Makes the tick's move from its start, up to this many seconds into it.
        void MoveUntil(double until)
        {
            now = beforeMove;
            elapsed = 0;
            Motion = Vec.Zero;
            if (now.OnCurve) FollowCurve(until);  %% curves
            if (beforeMove.OnCurve && (now.OnCurve || !Stepper.Exact)) Advance(until, now.Speed * (until - elapsed));  %% curves
            «"else " if curves»if (Stepper.Exact) GlideUntil(until);  %% exact
            «"else " if curves or exact»StepUntil(until);
        }

        void StepUntil(double until)
        {
            EnterPhases();  %% phases
            Advance(until, Stepper.Tick(ref now.Speed, Gravity) * (until / Stepper.Dt));
        }

        // The way is 1 for a rise that was reached going up, and -1 going down.
        // Moving level along a floor or a ceiling is no hit, so it must pass that rise by more than rounding.
        void RewindTo(double rise, int way)
        {
            double early = 0, late = Stepper.Dt;
            for (int i = 0; i < 30; i++)
            {
                double middle = (early + late) / 2;
                MoveUntil(middle);
                if ((Motion.Y - rise) * way > 1e-12) late = middle;
                else early = middle;
            }
            MoveUntil(late); // Just after the hit, so that a phase that caused it has begun.
        }

%% if exact
        // Follows the true arc«", and cuts it wherever a phase ends" if phases».
        void GlideUntil(double until)
        {
            while (elapsed < until)
            {
                %% if phases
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
                %% else
                Advance(until, Stepper.Glide(ref now.Speed, Gravity, until - elapsed));
                %% endif
            }
        }

%% endif
%% if curves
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
            curveSpan = span;  %% exact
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

%% endif
        void Advance(double until, double rise)
        {
            Motion += (Velocity * (until - elapsed)«" * tuning.TravelShare" if drag»).WithY(rise);
            elapsed = until;
        }
    }
}
