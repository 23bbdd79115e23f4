using System;
using System.Collections.Generic;

namespace Hangtime.Core
{
    public enum Integrator { Exact, SemiImplicit, Explicit, Verlet }
    public enum DragRule { Exponential, LinearBefore, DivideBefore, LinearAfter, DivideAfter, DivideAfterMove }
    public enum AimMode { LeastSpeed, Angle, Apex, Time }
    public enum Moment { Launch, Apex, Land, Time }
    public enum ControlButton { Jump, Attack, Dodge }

    /// <summary>In metres and seconds. A limit that is off is infinite, and a jump that is off is null.</summary>
    public sealed class Tuning
    {
        public double Hz;
        public Integrator Integrator;
        public int Substeps;
        public DragRule DragRule;
        public double SpeedStep;

        public double Gravity, Drag, MaxFallSpeed, FastFallSpeed, FastFallGravity;
        public double FallGravityScale = 1;
        /// <summary>What drag leaves of horizontal speed: on average over a tick in the air, and after it.</summary>
        public double TravelShare = 1, KeptShare = 1;
        public double Width, Height;

        public double RunSpeed, AirControl, LockedBraking;
        public Rates GroundRates, AirRates;
        public double? StandingStart;

        public double JumpBuffer;
        public Actions OnGround, OnWall;
        public Coyote GroundCoyote, WallCoyote;
        public readonly List<string> AirJumps = new List<string>();
        public string AirAttack;

        public double WallJumpReach, WallSlideTime;
        public double? WallSlideSpeed;
        public PogoTuning Pogo;

        public readonly List<JumpTuning> Jumps = new List<JumpTuning>();

        /// <summary>The jump with this name. Without a name, the ground jump.</summary>
        public JumpTuning Find(string name)
        {
            foreach (JumpTuning jump in Jumps)
            {
                if (name == null || jump.Name == name) return jump;
            }
            throw new ArgumentException($"The tuning has no jump named \"{name}\"", nameof(name));
        }
    }

    public sealed class Rates
    {
        public double Acceleration, Braking, Turning, OverspeedBraking;
    }

    /// <summary>The name of the jump that each button makes.</summary>
    public sealed class Actions
    {
        public string Jump, Attack, Dodge;

        public string this[ControlButton button] =>
            button == ControlButton.Jump ? Jump : button == ControlButton.Attack ? Attack : Dodge;
    }

    public sealed class Coyote
    {
        public double Duration, MinSpeed;
        public string PreJump;
        public Actions Actions;
    }

    public sealed class PogoTuning
    {
        public string Jump;
        public int Ticks;
        public double FloorScale, WallScale, GlancingScale, ChargeTime, ChargeScale, MaxSpeed;
    }

    public sealed class JumpTuning
    {
        public string Name;
        public double LaunchSpeed, ReleaseSpeedScale, ReleaseSpeedCap;
        public double StickBoost, SteeringLock, ChargeTime, UnchargedScale;
        public readonly List<Phase> Phases = new List<Phase>();
        public Curve Curve;
        public AimTuning Aim;
        public readonly List<Cue> Cues = new List<Cue>();
    }

    public sealed class Phase
    {
        public string Name, Animation;
        public double? LaunchSpeed, ForwardSpeed, SideSpeed;
        public double GravityScale, ReleasedGravityScale, AirControl;
        public double Duration, UntilSpeed, MinDuration;
        public bool EndsOnRelease;
    }

    public sealed class Curve
    {
        public double ApexTime, ApexHeight;
        public readonly List<CurveKey> Keys = new List<CurveKey>();
    }

    public sealed class CurveKey
    {
        public double Time, Height, ArriveSpeed, LeaveSpeed;
    }

    public sealed class AimTuning
    {
        public AimMode Mode;
        public double Angle, Apex, Time, GravityScale, MaxSpeed;
    }

    public sealed class Cue
    {
        public string Name, Surface;
        public Moment On;
        public double Time;
    }
}
