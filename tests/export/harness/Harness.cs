// Runs trials in Mono; tests/export/trials.py has the format. Each line starts with the number of its tuning.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;

namespace Hangtime.Core {

sealed class Box
{
    public double[] Low, High;
    public string Spring, Surface;
}

sealed class Point : IBody
#if HAS_PROBES
    , IProbingBody
#endif
{
    public double Margin { get; set; }
    public readonly List<double[]> Ladders = new List<double[]>();
    const double Skin = 1e-9;
    public double[] At;
    public double Z;
    public readonly List<Box> Boxes = new List<Box>();

    // The first box that this move meets.
    Box Sweep(double[] move, out int firstAxis, out double firstShare)
    {
        Box first = null;
        firstAxis = 0;
        firstShare = 2;
        foreach (Box box in Boxes)
        {
            for (int axis = 1; axis >= 0; axis--)
            {
                double gap = ((move[axis] > 0 ? box.Low : box.High)[axis] - At[axis]) * Math.Sign(move[axis]);
                if (move[axis] == 0 || gap < -Skin || gap > Math.Abs(move[axis])) continue;
                double share = Math.Max(0, gap) / Math.Abs(move[axis]), across = At[1 - axis] + move[1 - axis] * share;
                if (across <= box.Low[1 - axis] + Skin || across >= box.High[1 - axis] - Skin) continue;
                if (share >= firstShare) continue;
                first = box;
                firstAxis = axis;
                firstShare = share;
            }
        }
        return first;
    }

    public void MoveBy(Vec motion, bool onGround, ref Contacts contacts)
    {
        double[] start = { At[0], At[1] }, move = { motion.X, motion.Y };
        Box floor = null, box;
        int axis;
        double share;
        while ((box = Sweep(move, out axis, out share)) != null)
        {
            if (axis == 0) contacts.WallNormal = Vec.Right * -Math.Sign(move[0]);
            else if (move[1] > 0) contacts.Ceiling = true;
            else floor = box;
            At[axis] = (move[axis] > 0 ? box.Low : box.High)[axis];
            At[1 - axis] += move[1 - axis] * share;
            move[axis] = 0;
            move[1 - axis] *= 1 - share;
        }
        At = new[] { At[0] + move[0], At[1] + move[1] };
        Z += motion.Z;
        contacts.Moved += new Vec(At[0] - start[0], At[1] - start[1], motion.Z);
        if (onGround) floor = Sweep(new[] { 0, -Margin }, out axis, out share);
        if (floor == null) return;
        if (onGround) At[1] = floor.High[1];
        contacts.FloorNormal = Vec.Up;
        contacts.Surface = floor.Surface;
        contacts.Spring = floor.Spring;
    }

    public Vec WallTowards(Vec way, double reach) =>
        Sweep(new[] { way.X * (reach + Margin), 0 }, out int axis, out double share) == null
            ? Vec.Zero
            : Vec.Right * -Math.Sign(way.X);

    public double Sweep(Vec from, Vec motion, out Vec normal)
    {
        double[] start = At;
        At = new[] { At[0] + from.X, At[1] + from.Y };
        Box box = Sweep(new[] { motion.X, motion.Y }, out int axis, out double share);
        At = start;
        normal = box == null ? Vec.Zero : axis == 0 ? Vec.Right * -Math.Sign(motion.X) : Vec.Up * -Math.Sign(motion.Y);
        return Math.Min(1, share);
    }

    public void Shift(Vec offset)
    {
        At = new[] { At[0] + offset.X, At[1] + offset.Y };
        Z += offset.Z;
    }

    public IEnumerable<(Vec Low, Vec High)> LadderBoxes() =>
        Ladders.ConvertAll(it => (new Vec(it[0] - At[0], it[1] - At[1], -1), new Vec(it[2] - At[0], it[3] - At[1], 1)));
}

static class Harness
{
    static Queue<string> words;

    static string Word() => words.Dequeue();
    static double Number() => double.Parse(Word());
    static bool Flag() => Word() == "1";

    static string JumpName(Tuning tuning)
    {
        int index = int.Parse(Word());
        return index < 0 ? null : tuning.Jumps[index].Name;
    }

    public static void RunAll(string folder)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var rows = new StringBuilder();
        foreach (string line in File.ReadLines(folder + "/trials.txt"))
        {
            words = new Queue<string>(line.Split(' '));
            Run((Tuning)Type.GetType("Hangtime.Core.Tuning" + Word()).GetField("Data").GetValue(null), rows);
        }
        Console.Write(rows);
    }

    static void Run(Tuning tuning, StringBuilder rows)
    {
        string kind = Word(), name = JumpName(tuning);
        var target = new Vec(Number(), Number(), Number());
        var body = new Point { At = new[] { Number(), Number() } };
        double frames = Number(), seconds = Number();
        for (double count = Number(); count > 0; count--)
        {
            double[] low = { Number(), Number() }, high = { Number(), Number() };
            body.Boxes.Add(new Box { Low = low, High = high, Spring = JumpName(tuning), Surface = Word().Trim('-') });
        }

        for (double count = Number(); count > 0; count--) body.Ladders.Add(new[] { Number(), Number(), Number(), Number() });
        body.Margin = 1e-8 * tuning.Gravity;

        var jump = new Jump(tuning);
        var motor = new Motor(tuning);
#if HAS_LIFT
        motor.FloorVelocity = new Vec(0.5, 0.2, 0) * tuning.RunSpeed;
#endif
        jump.Start(name);
        if (kind == "aim") motor.LaunchAt(name, target);
        for (double count = Number(); count > 0; count--)
        {
            var stick = new Vec(Number(), 0, Number());
            var input = new Controls { Stick = stick, Up = Flag(), Down = Flag(), Jump = Flag(), Attack = Flag(), Dodge = Flag(), Sprint = Flag() };
            if (kind == "jump") body.At[1] += jump.Step(input.Jump);
            else for (int frame = 0; frame < frames; frame++) motor.Update(seconds, input, body);
            Vec at = new Vec(body.At[0], body.At[1], body.Z) + motor.Correction;
            rows.Append($"= {at.X} {at.Y} {at.Z}");
            foreach (var happened in motor.Events)
            {
                string hex = BitConverter.ToString(Encoding.UTF8.GetBytes(happened.Name ?? "")).Replace("-", "");
                rows.Append($" {happened.Kind.ToString().ToLower()}:{hex}");
            }
            motor.Events.Clear();
            rows.Append('\n');
        }
    }
}

}
