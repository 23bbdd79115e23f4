using System;
using static Hangtime.Core.Stepper;

namespace Hangtime.Core
{
    /// <summary>The launch that arrives at a target: the textbook parabola, corrected for the tuning's steps.</summary>
    public sealed class Aiming
    {
        const double LongestFlight = 120; // Seconds.
        const double Fastest = 1e9;
        const double Golden = 0.3819660112501051;

        readonly Stepper stepper;
        readonly double gravity, distance, rise;
        readonly bool isParabola;  %% exact
        double shotSpeed, shotTime; // A speed here is always the upward speed at the launch.

        Aiming(Tuning tuning, AimTuning how, Vec offset)
        {
            stepper = new Stepper(tuning);
            gravity = tuning.Gravity * how.GravityScale;
            isParabola = stepper.Exact && tuning.Drag == 0 && tuning.FallGravityScale == null;  %% exact
            distance = offset.Flat.Length;
            rise = offset.Y;
        }

        /// <summary>To a target at <c>offset</c> from the feet. False if no such arc gets there.</summary>
        public static bool TryAim(Tuning tuning, AimTuning how, Vec offset, out Vec velocity, out double time)
        {
            var arc = new Aiming(tuning, how, offset);
            %% if aim_modes
            switch (how.Mode)
            {
                case AimMode.Angle: arc.ByAngle(how.Angle); break;
                case AimMode.Apex: arc.ByApex(how.Apex); break;
                case AimMode.Time: arc.ByTime(how.Time); break;
                default: arc.ByLeastSpeed(); break;
            }
            %% else
            arc.ByLeastSpeed();
            %% endif
            time = arc.shotTime;
            double travel = arc.distance > 0 ? arc.stepper.Travel(time) : time;
            velocity = travel > 0 ? new Vec(offset.X / travel, arc.shotSpeed, offset.Z / travel) : Vec.Zero;
            double limit = Math.Min(how.MaxSpeed, Fastest) * (1 + Epsilon);
            return travel > 0 && time <= LongestFlight && velocity.Length <= limit;
        }

        void ByLeastSpeed()
        {
            double reach = Hypot(distance, rise);
            if (reach < Epsilon) return;
            shotTime = Math.Sqrt(2 * reach / gravity);
            shotSpeed = (rise + reach) / shotTime;
            if (isParabola && gravity * shotTime - shotSpeed <= stepper.MaxFallSpeed) return;  %% exact
            double low = SpeedForApex(Math.Max(rise, 0)), best = low;

            // Golden section. No better launch has an upward part above the whole speed of one that works.
            double high = Math.Min(Effort(low + shotSpeed + gravity * stepper.Dt), Fastest);
            for (int i = 0; i < 25 && distance > 0; i++)
            {
                double inset = Golden * (high - low);
                bool leftIsBetter = Effort(low + inset) <= Effort(high - inset);
                best = leftIsBetter ? low + inset : high - inset;
                if (leftIsBetter) high -= inset;
                else low += inset;
            }
            ComeDown(best);
        }

        void ComeDown(double speed)
        {
            shotSpeed = speed;
            shotTime = TimeDown(speed);
        }

%% if aim_modes
        void ByApex(double apex)
        {
            if (apex >= rise - Epsilon) ComeDown(SpeedForApex(apex));
        }

        void ByTime(double time)
        {
            Func<double, bool> isEnough = speed => HeightAt(speed, time) >= rise;
            double cap = stepper.MaxFallSpeed, span = Math.Abs(rise) / time + gravity * time;
            if (!double.IsInfinity(cap) && HeightAt(-cap, time) > rise + Epsilon) return;
            while (span < Fastest && !(isEnough(span) && (span >= cap || !isEnough(-span)))) span *= 2;
            ArriveNear(Bisect(isEnough, -Math.Min(span, cap), span), time);
        }

        void ByAngle(double degrees)
        {
            if (distance == 0)
            {
                if (rise <= 0 || degrees == 90) ByLeastSpeed();
                return;
            }
            double climb = distance * Math.Tan(degrees * Math.PI / 180); // Of the launch's line, over the target.
            if (Math.Abs(degrees) == 90 || climb - rise <= Epsilon * distance) return;
            Func<double, bool> isEnough = time => HeightAt(climb / stepper.Travel(time), time) >= rise;
            double quick = Math.Min(Math.Sqrt(2 * (climb - rise) / gravity), LongestFlight), slow = quick;
            while (quick > Epsilon && !isEnough(quick)) quick /= 2;
            while (slow <= LongestFlight && isEnough(slow)) slow *= 2;
            if (quick <= Epsilon || slow > LongestFlight) return;
            double flight = Bisect(isEnough, slow, quick);
            ArriveNear(climb / stepper.Travel(flight), flight);
        }

        // Rounded speeds can leave the arc above the target at that time. If so, take its nearest crossing.
        void ArriveNear(double speed, double time)
        {
            shotSpeed = speed;
            shotTime = time;
            if (HeightAt(speed, time) - rise <= 1e-7 * (1 + Math.Abs(rise))) return;
            double down = TimeDown(speed);
            double up = rise > 0 ? Bisect(t => HeightAt(speed, t) >= rise, 0, time) : double.NegativeInfinity;
            shotTime = time - up < down - time ? up : down;
        }

%% endif
        double Effort(double speed) => Hypot(speed, distance / stepper.Travel(TimeDown(speed)));

        double SpeedForApex(double height)
        {
            if (height == 0) return 0;
            double enough = Math.Sqrt(2 * gravity * height);
            while (enough < Fastest && ApexOf(enough) < height) enough *= 2;
            return Bisect(speed => ApexOf(speed) >= height, 0, enough);
        }

%% if exact or aim_modes
        double HeightAt(double speed, double time)
        {
            if (stepper.Exact) return stepper.Glide(ref speed, gravity, time);  %% exact
            double height = 0;
            for (double ticks = time / stepper.Dt; ticks > 0; ticks--)
            {
                height += stepper.Tick(ref speed, gravity) * Math.Min(1, ticks);
            }
            return height;
        }

%% endif
        double ApexOf(double speed)
        {
            if (stepper.Exact) return HeightAt(speed, stepper.TimeToSpeed(speed, gravity, 0));  %% exact
            double height = 0;
            for (int tick = 0; tick * stepper.Dt < LongestFlight; tick++)
            {
                double step = stepper.Tick(ref speed, gravity);
                if (step <= 0) break;
                height += step;
            }
            return height;
        }

        // When the arc comes down through the target's height.
        double TimeDown(double speed)
        {
%% if exact
            if (stepper.Exact)
            {
                Func<double, bool> isBelow = time => HeightAt(speed, time) <= rise;
                double top = stepper.TimeToSpeed(speed, gravity, 0);
                if (isBelow(top)) return top;
                return isBelow(LongestFlight) ? Bisect(isBelow, top, LongestFlight) : double.PositiveInfinity;
            }
%% endif
            double height = 0;
            for (int tick = 0; tick * stepper.Dt < LongestFlight; tick++)
            {
                double step = stepper.Tick(ref speed, gravity);
                if (step <= 0 && height + step <= rise + Epsilon)
                {
                    return (tick + (step < 0 ? Math.Max(0, (rise - height) / step) : 0)) * stepper.Dt;
                }
                height += step;
            }
            return double.PositiveInfinity;
        }

        // The point nearest to `no` at which the test still holds, given that it does at `yes`.
        static double Bisect(Func<double, bool> holds, double no, double yes)
        {
            for (int i = 0; i < 50; i++)
            {
                double middle = (no + yes) / 2;
                if (holds(middle)) yes = middle;
                else no = middle;
            }
            return yes;
        }

        static double Hypot(double a, double b) => Math.Sqrt(a * a + b * b);
    }
}
