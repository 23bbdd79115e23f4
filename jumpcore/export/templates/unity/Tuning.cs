using System;
using System.Collections.Generic;

namespace Hangtime.Core
{
    %% for name, options in structs.ENUMS.items()
    public enum «name» { «options» }
    %% endfor
    public enum ControlButton { Jump, Attack, Dodge }

    /// <summary>In metres and seconds. A limit that is off is infinite, and a jump that is off is null.</summary>
    public sealed class Tuning
    {
        «structs.members("Tuning") | join("\n        ")»
        /// <summary>What drag leaves of horizontal speed: on average over a tick in the air, and after it.</summary>
        public double TravelShare = 1, KeptShare = 1;
        public readonly List<string> AirJumps = new List<string>();
        public readonly List<JumpTuning> Jumps = new List<JumpTuning>();

        /// <summary>The jump with this name. Without a name, the ground jump.</summary>
        public JumpTuning Find(string name) =>
            Jumps.Find(jump => name == null || jump.Name == name)
            ?? throw new ArgumentException($"The tuning has no jump named \"{name}\"", nameof(name));
    }

    /// <summary>The name of the jump that each button makes.</summary>
    public sealed class Actions
    {
        public string Jump, Attack, Dodge;

        public string this[ControlButton button] =>
            button == ControlButton.Jump ? Jump : button == ControlButton.Attack ? Attack : Dodge;
    }

    public sealed class JumpTuning
    {
        «structs.members("JumpTuning") | join("\n        ")»
        public double LaunchSpeed;
        public Curve Curve;
        public readonly List<Phase> Phases = new List<Phase>();
        public readonly List<Cue> Cues = new List<Cue>();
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
    %% for name in ["Phase", "Cue"] + structs.INNER | list

    public sealed class «name»
    {
        «structs.members(name) | join("\n        ")»
    }
    %% endfor
}
