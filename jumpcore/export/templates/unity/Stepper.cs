using System;

namespace Hangtime.Core
{
    /// <summary>How upward speed and height change under one gravity, in the tuning's own steps.</summary>
    public sealed class Stepper
    {
        /// <summary>What comparisons of times and speeds allow.</summary>
        public const double Epsilon = 1e-9;

        public readonly double Dt;
        public readonly bool Exact;
        /// <summary>A wall slide lowers it, and a fast fall raises it.</summary>
        public double MaxFallSpeed;

        %% set keeps_tuning = substeps or speed_step or drag or fall_gravity
        readonly Tuning tuning;  %% keeps_tuning
        readonly double oldSpeedShare«", dragBefore = 1, dragAfter = 1, dragAfterMove = 1" if drag»;

        public Stepper(Tuning tuning)
        {
            this.tuning = tuning;  %% keeps_tuning
            Dt = 1 / tuning.Hz;
            Exact = tuning.Integrator == Integrator.Exact;
            MaxFallSpeed = tuning.MaxFallSpeed;
            if (tuning.Integrator == Integrator.Explicit) oldSpeedShare = 1;
            if (tuning.Integrator == Integrator.Verlet) oldSpeedShare = 0.5;
            %% if drag

            double loss = tuning.Drag * Dt / tuning.Substeps;
            switch (tuning.DragRule)
            {
                case DragRule.Exponential: dragBefore = Math.Exp(-loss); break;
                case DragRule.LinearBefore: dragBefore = 1 - loss; break;
                case DragRule.DivideBefore: dragBefore = 1 / (1 + loss); break;
                case DragRule.LinearAfter: dragAfter = 1 - loss; break;
                case DragRule.DivideAfter: dragAfter = 1 / (1 + loss); break;
                case DragRule.DivideAfterMove: dragAfterMove = 1 / (1 + tuning.Drag * Dt); break;
            }
            %% endif
        }

        /// <summary>The rise over one tick of a stepped integrator.</summary>
        public double Tick(ref double speed, double gravity)
        {
            %% set next = "(speed * dragBefore - gravity * h) * dragAfter" if drag else "speed - gravity * h"
            gravity = Pull(speed, gravity);  %% fall_gravity
            %% if substeps
            double h = Dt / tuning.Substeps, rise = 0;
            for (int i = 0; i < tuning.Substeps; i++)
            {
                double next = Math.Max(«next», -MaxFallSpeed);
                rise += (speed * oldSpeedShare + next * (1 - oldSpeedShare)) * h;
                speed = next;
            }
            %% else
            double h = Dt, before = speed;
            speed = Math.Max(«next», -MaxFallSpeed);
            double rise = (before * oldSpeedShare + speed * (1 - oldSpeedShare)) * h;
            %% endif
            speed *= dragAfterMove;  %% drag
            if (tuning.SpeedStep > 0) speed = RoundTiesToEven(speed / tuning.SpeedStep) * tuning.SpeedStep;  %% speed_step
            return rise;
        }

        /// <summary>The true rise over any time.</summary>
        public double Glide(ref double speed, double gravity, double time)
        {
            %% if fall_gravity
            double apex = speed > Epsilon ? TimeUnder(speed, gravity, 0) : double.PositiveInfinity;
            if (apex < time)
            {
                double climb = Glide(ref speed, gravity, apex);
                speed = 0;
                return climb + Glide(ref speed, gravity, time - apex);
            }
            gravity = Pull(speed, gravity);
            %% endif
            double start = Math.Max(speed, -MaxFallSpeed), slowing = gravity«" + tuning.Drag * start" if drag»;
            double uncapped = slowing > 0 ? Math.Min(time, TimeUnder(start, gravity, -MaxFallSpeed)) : time;
            // Near 0 the closed form cancels to nothing, so its series stands in.  %% drag
            double x = tuning.Drag * uncapped;  %% drag
            double second = x > 1e-3 ? (Math.Exp(-x) - 1 + x) / (x * x) : 0.5 - x / 6 + x * x / 24;  %% drag
            speed = start - slowing * uncapped«" * (1 - x * second)" if drag»;
            return (start - slowing * uncapped * «"second" if drag else "0.5"») * uncapped + speed * (time - uncapped);
        }

        /// <summary>The true time until the speed has dropped to <c>wanted</c>, or infinity.</summary>
        public double TimeToSpeed(double speed, double gravity, double wanted)
        {
            if (wanted < 0 && speed > Epsilon) return TimeUnder(speed, gravity, 0) + TimeToSpeed(0, gravity, wanted);  %% fall_gravity
            return TimeUnder(speed, «"Pull(speed, gravity)" if fall_gravity else "gravity"», wanted);
        }

        /// <summary>How far a launch has gone along the ground by then, for each unit of horizontal speed.</summary>
        public double Travel(double time)
        {
            %% if drag
            if (tuning.KeptShare == 1) return time;
            time = Math.Min(time, 1e6); // An arc that never comes down has an infinite time.
            double ticks = Math.Floor(time / Dt), left = Math.Pow(tuning.KeptShare, ticks);
            return tuning.TravelShare * (Dt * (1 - left) / (1 - tuning.KeptShare) + left * (time - ticks * Dt));
            %% else
            return time;
            %% endif
        }

%% if fall_gravity
        // The gravity that acts at this upward speed. A character that is not rising is falling.
        double Pull(double speed, double gravity) =>
            speed <= Epsilon && gravity > 0 ? gravity * (tuning.FallGravityScale ?? 1) : gravity;

%% endif
        // The time to a speed under one gravity.
        double TimeUnder(double speed, double gravity, double wanted)
        {
            if (speed <= wanted) return 0;
            %% if drag
            double drag = tuning.Drag, slowing = gravity + drag * speed;
            if (slowing <= 0) return double.PositiveInfinity;
            double plain = (speed - wanted) / slowing;
            if (drag * plain >= 1) return double.PositiveInfinity;
            return drag * plain > 1e-8 ? -Math.Log(1 - drag * plain) / drag : plain;
            %% else
            return gravity > 0 ? (speed - wanted) / gravity : double.PositiveInfinity;
            %% endif
        }

        %% if speed_step
        static double RoundTiesToEven(double value)
        {
            bool tie = Math.Abs(value - Math.Floor(value) - 0.5) < Epsilon;
            return tie ? 2 * Math.Round(value / 2) : Math.Round(value);
        }
        %% endif
    }
}
