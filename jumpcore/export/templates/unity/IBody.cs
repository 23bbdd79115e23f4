namespace Hangtime.Core
{
    /// <summary>What a <see cref="Motor"/> moves.</summary>
    public interface IBody
    {
        /// <summary>Slides along what it meets, and adds that to the contacts. On the ground it keeps to it.</summary>
        void MoveBy(Vec motion, bool onGround, ref Contacts contacts);

        /// <summary>The level normal of a wall that lies that way, or zero.</summary>
        Vec WallTowards(Vec way, double reach);
    }

    %% if probes
    /// <summary>A body that is not one of these has no use of corners, ledges, ladders or a jump out of a dash.</summary>
    public interface IProbingBody : IBody
    {
        /// <summary>The widest gap that counts as touching.</summary>
        double Margin { get; }

        /// <summary>Tries a move that starts at an offset. Gives its free share, and the normal met or zero.</summary>
        double Sweep(Vec from, Vec motion, out Vec normal);

        /// <summary>Moves without collision.</summary>
        void Shift(Vec offset);
        %% hook body_interface
    }

    %% endif
    /// <summary>What a body meets in one tick. A normal of zero means none.</summary>
    public struct Contacts
    {
        public Vec Moved;
        /// <summary>Of the floor that it met, or still stands on.</summary>
        public Vec FloorNormal;
        /// <summary>Along the ground.</summary>
        public Vec WallNormal;
        public bool Ceiling;
        /// <summary>The floor's surface, and the jump that it makes. Either may be null.</summary>
        public string Surface, Spring;
    }

    /// <summary>The stick along the ground, and which buttons are held.</summary>
    public struct Controls
    {
        public Vec Stick;
        public bool Up, Down, Jump, Attack, Dodge, Sprint;

        public bool this[ControlButton button] =>
            button == ControlButton.Jump ? Jump : button == ControlButton.Attack ? Attack : Dodge;
    }

    public enum Happening { Launch, Apex, Land, Arrive, Cue, Animation, Grab }
}
