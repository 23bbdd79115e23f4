%% set pushed = " * push" if sprint_scale else ""
using System;

namespace Hangtime.Core
{
    /// <summary>How speed along the ground follows the stick. Each method gives the velocity one tick later.</summary>
    public static class Steering
    {
        const double FullStick = 0.9;
        const double Slack = 1e-5; // Of the run speed, so that rounding never picks the rate.

        public static Vec Steer(Tuning tuning, Vec velocity, Vec stick, Rates rates, double control = 1, double? runSpeed = null«", double push = 1" if sprint_scale»)
        {
            if (control == 0) return velocity;
            double run = runSpeed ?? tuning.RunSpeed;
            Vec wanted = stick * run;
            double gap = (wanted - velocity).Length + Slack * run; // The slack makes an easing arrive.  %% easing
            double slack = Slack * run, rate = «("Eased(gap, rates.Acceleration%s, rates.Easing)" if easing else "rates.Acceleration%s") % pushed»;
            if (stick.IsZero) rate = «"Eased(gap, rates.Braking, rates.Friction)" if easing else "rates.Braking"»;
            else if (velocity.Dot(stick) < -slack) rate = «("Eased(gap, rates.Turning%s, rates.Easing)" if easing else "rates.Turning%s") % pushed»;
            else if (velocity.Length > run + slack) rate = «"Eased(gap, rates.OverspeedBraking, rates.Easing ?? rates.Friction)" if easing else "rates.OverspeedBraking"»;
            else if (velocity.Length > wanted.Length + slack) rate = «"Eased(gap, rates.Braking, rates.Friction)" if easing else "rates.Braking"»;
            return velocity.MoveTowards(wanted, rate * control / tuning.Hz);
        }

        %% if easing
        static double Eased(double gap, double rate, double? share) =>
            share == null ? rate : (double.IsInfinity(rate) ? 0 : rate) + share.Value * gap;

        %% endif
        /// <summary>On the tick of a jump from the ground.</summary>
        public static Vec TakeOff(Tuning tuning, Vec velocity, Vec stick, double? runSpeed = null«", double push = 1" if sprint_scale»)
        {
            Vec steered = Steer(tuning, velocity, stick, tuning.GroundRates, 1, runSpeed«", push" if sprint_scale»);
            if (tuning.StandingStart == null || stick.Length < FullStick - Slack) return steered;
            double least = tuning.StandingStart.Value * (runSpeed ?? tuning.RunSpeed);
            return steered.Dot(stick.Normalized) >= least ? steered : stick.Normalized * least;
        }

        %% if takeoff_speed
        /// <summary>Speed that is multiplied at a launch does not pile up from hop to hop.</summary>
        public static Vec Multiply(Tuning tuning, Vec velocity, double factor, double? runSpeed = null) =>
            Vec.Zero.MoveTowards(velocity * factor, Math.Max(factor * (runSpeed ?? tuning.RunSpeed), velocity.Length));

        %% endif
        /// <summary>Boosts do not pile up, or quick hops would be as fast as anyone liked.</summary>
        public static Vec Boost(Tuning tuning, Vec velocity, Vec stick, double amount, double? runSpeed = null) =>
            Vec.Zero.MoveTowards(velocity + stick * amount, Math.Max((runSpeed ?? tuning.RunSpeed) + amount, velocity.Length));

        /// <summary>With steering locked, only speed above the run speed changes.</summary>
        public static Vec Coast(Tuning tuning, Vec velocity, double? runSpeed = null)
        {
            Vec slowed = Vec.Zero.MoveTowards(velocity, runSpeed ?? tuning.RunSpeed);
            return velocity.MoveTowards(slowed, tuning.LockedBraking * tuning.AirControl / tuning.Hz);
        }
    }
}
