%% needs holds probes
%% at begin_tick
MountLadder();
%% at move_on_hold
if (Hold == "ladder") return ClimbLadder();
%% at after_holding
if (Hold == "ladder" && double.IsInfinity(LadderTop())) LetGo();
%% at methods
void MountLadder()
{
    bool isLaunching = «hooked("about_to_launch") | join(" || ")»;
    if (input.Up == input.Down || Hold != null || isLaunching || !MayTakeHold) return;
    double top = LadderTop();
    if (double.IsInfinity(top) || (input.Up ? top <= Probe.Margin : Hits(Vec.Zero, Vec.Up * -Probe.Margin))) return;
    surface = null;  %% cues
    TakeHold("ladder");
}

// The feet go no higher than the ladder's top.
Vec ClimbLadder()
{
    double top = LadderTop(), speed = tuning.ClimbSpeed ?? tuning.RunSpeed / 2;
    double stride = input.Up == input.Down ? 0 : (input.Up ? speed : -speed) * dt;
    Vec rise = FreePart(Vec.Zero, Vec.Up * Math.Min(stride, Math.Max(0, top + Probe.Margin / 2)));
    flight.Velocity = input.Stick * speed;
    Vec move = rise + FreePart(rise, flight.Velocity * dt);
    bool atEnd = stride < 0 ? rise.Y > stride : stride > 0 && top <= stride;
    return atEnd && Hits(move, Vec.Up * -Probe.Margin) ? ClimbOnto(move) : move;
}

// How far above the feet the highest ladder that it touches ends. With none, minus infinity.
double LadderTop()
{
    double top = double.NegativeInfinity, half = tuning.Width / 2;
    foreach (var box in Probe.LadderBoxes())
    {
        bool beside = box.Low.X < half && box.High.X > -half && box.Low.Z < half && box.High.Z > -half;
        if (beside && box.Low.Y < tuning.Height && box.High.Y > -Probe.Margin) top = Math.Max(top, box.High.Y);
    }
    return top;
}
%% at body_interface

/// <summary>The corners of each ladder, measured from the feet.</summary>
System.Collections.Generic.IEnumerable<(Vec Low, Vec High)> LadderBoxes();
%% at body_methods
public System.Collections.Generic.IEnumerable<(Vec Low, Vec High)> LadderBoxes()
{
    foreach (HangtimeLadder ladder in HangtimeLadder.All)
    {
        Vec middle = ToVec(ladder.transform.position - transform.position), half = ToVec(ladder.size) * 0.5;
        yield return (middle - half, middle + half);
    }
}
%% at HangtimeLadder.cs
using System.Collections.Generic;
using UnityEngine;

namespace Hangtime
{
    /// <summary>An upright box round this object that a character can climb. It needs no collider.</summary>
    public sealed class HangtimeLadder : MonoBehaviour
    {
        public static readonly List<HangtimeLadder> All = new List<HangtimeLadder>();

        [Tooltip("In metres, whatever the object's scale.")]
        public Vector3 size = new Vector3(1, 4, 1);

        void OnEnable() => All.Add(this);
        void OnDisable() => All.Remove(this);
    }
}
