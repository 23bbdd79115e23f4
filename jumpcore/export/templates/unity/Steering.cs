using System;

namespace Hangtime.Core
{
    /// <summary>How speed along the ground follows the stick. Each method gives the velocity one tick later.</summary>
    public static class Steering
    {
        const double FullStick = 0.9;
        const double Slack = 1e-5; // Of the run speed, so that rounding never picks the rate.

        public static Vec Steer(Tuning tuning, Vec velocity, Vec stick, Rates rates, double control = 1, double? runSpeed = null)
        {
            if (control == 0) return velocity;
            double run = runSpeed ?? tuning.RunSpeed;
            Vec wanted = stick * run;
            double slack = Slack * run, rate = rates.Acceleration;
            if (stick.IsZero) rate = rates.Braking;
            else if (velocity.Dot(stick) < -slack) rate = rates.Turning;
            else if (velocity.Length > run + slack) rate = rates.OverspeedBraking;
            else if (velocity.Length > wanted.Length + slack) rate = rates.Braking;
            return velocity.MoveTowards(wanted, rate * control / tuning.Hz);
        }

        /// <summary>On the tick of a jump from the ground.</summary>
        public static Vec TakeOff(Tuning tuning, Vec velocity, Vec stick, double? runSpeed = null)
        {
            Vec steered = Steer(tuning, velocity, stick, tuning.GroundRates, 1, runSpeed);
            if (tuning.StandingStart == null || stick.Length < FullStick - Slack) return steered;
            double least = tuning.StandingStart.Value * (runSpeed ?? tuning.RunSpeed);
            return steered.Dot(stick.Normalized) >= least ? steered : stick.Normalized * least;
        }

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
