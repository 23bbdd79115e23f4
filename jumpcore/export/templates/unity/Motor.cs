using System;
using System.Collections.Generic;
using static Hangtime.Core.Stepper;

%% set own_speed = "GaitSpeed" if sprint else "tuning.RunSpeed"
%% set run_speed = ", runSpeed" if hooked("fall") else ", " + own_speed if sprint else ""
namespace Hangtime.Core
{
    /// <summary>A whole character, with no engine. It says how far to move, and an <see cref="IBody"/> moves.</summary>
    public sealed class Motor
    {
        const double Pushed = 0.5; // A stick this far over counts as held that way.  %% walls
        const double Sliver = 1e-4; // Of a tick: rounding in a frame's length, and no time to move in.
        const double RegrabTime = 0.25; // Seconds after letting go before it takes hold again.  %% holds
        static readonly ControlButton[] Buttons = { ControlButton.Jump, ControlButton.Attack, ControlButton.Dodge };

        /// <summary>What has happened, each with the name of its jump, surface, hold, cue or animation.</summary>
        public readonly Queue<(Happening Kind, string Name)> Events = new Queue<(Happening, string)>();

        Tuning tuning, nextTuning;
        Jump flight; // On the ground it only holds the velocity.
        double dt;

        IBody body;
        int tick;
        Controls input, presses; // Of this tick, and the buttons that have gone down since it began.
        ControlButton? heldBy; // With none, the jump counts as held throughout.
        bool rose, peaked«", fromGround" if steering»;
        (Vec Offset, double Time)? target; // Of an aimed jump.
        string surface; // Of the floor that it stands on, or last left.  %% cues
        double runSpeed; // In the air, on this tick.  %% hooked("fall")
        double letGoAt = double.NegativeInfinity;  %% holds
        Vec motion; // Of the tick in progress.
        double shareLeft;
        Contacts contacts;
        %% hook state

        public Motor(Tuning tuning = null) => Use(tuning ?? ExportedTuning.Data);

        /// <summary>Changes to another tuning at its next tick on the ground.</summary>
        public void Retune(Tuning tuning) => nextTuning = tuning;

        void Use(Tuning next)
        {
            tuning = next;
            nextTuning = null;
            flight = new Jump(tuning);
            dt = flight.Stepper.Dt;
            %% hook init
        }

        public bool OnGround { get; private set; }
        %% if holds
        /// <summary>"ledge" or "ladder" while it is on one.</summary>
        public string Hold { get; private set; }
        %% endif
        public Vec Velocity => flight.Velocity.WithY(flight.Speed);
        public Vec Facing { get; set; } = Vec.Right;
        /// <summary>Away from the wall that it slides on or hangs from, or zero.</summary>
        public Vec Wall { get; private set; }
        /// <summary>The jump in progress. A plain fall has none.</summary>
        public JumpTuning Current { get; private set; }
        /// <summary>The tag of that jump's phase.</summary>
        public string Animation { get; private set; }
        /// <summary>What a hit within the last tick left for the next move to do.</summary>
        public Vec Correction { get; private set; }

        IProbingBody Probe => body as IProbingBody;  %% probes
        bool MayTakeHold => Probe != null && (tick - letGoAt) * dt >= RegrabTime - Epsilon;  %% holds
        bool IsLocked => Current != null && flight.Time < Current.SteeringLock - Epsilon;  %% steering_lock
        string FloorSurface => string.IsNullOrEmpty(contacts.Surface) ? null : contacts.Surface;
        bool HasArrived => target != null && flight.Time >= target.Value.Time - 1e-6;

        /// <summary>Call once a frame, at any rate. Ticks keep the tuning's rate, and frames share each move.</summary>
        public void Update(double seconds, Controls input, IBody body)
        {
            this.body = body;
            presses.Jump |= input.Jump && !this.input.Jump;
            presses.Attack |= input.Attack && !this.input.Attack;
            presses.Dodge |= input.Dodge && !this.input.Dodge;
            for (double ticks = seconds / dt; ticks > Sliver;)
            {
                if (shareLeft == 0) BeginTick(input);
                double share = ticks > shareLeft - Sliver ? shareLeft : ticks;
                Vec free = motion.Along(contacts.WallNormal); // What has stopped it does so for the rest of the tick.
                if (contacts.Ceiling) free = free.WithY(Math.Min(free.Y, 0));
                contacts.FloorNormal = Vec.Zero;
                if (Hold != null) Probe.Shift(free * share);  %% holds
                «"else " if holds»this.body.MoveBy(free * share, OnGround, ref contacts);
                ticks -= share;
                if (shareLeft == 0) continue; // Something that the body hit has launched it.
                shareLeft -= share;
                if (shareLeft == 0) EndTick();
            }
        }

        /// <summary>Makes a jump now, whatever the buttons do. It counts as held throughout.</summary>
        public void Launch(string name)
        {
            Start(name);
            Correction = Vec.Zero;
        }

        /// <summary>Flies to a target at <c>offset</c> from the feet. False if the jump's aiming has no arc.</summary>
        public bool LaunchAt(string name, Vec offset)
        {
            AimTuning how = tuning.Find(name).Aim;
            if (!Aiming.TryAim(tuning, how, offset, out Vec velocity, out double time)) return false;
            Launch(name);
            flight.StartFalling(velocity.Y, how.GravityScale);
            flight.Velocity = velocity.Flat;
            target = (offset, time);
            return true;
        }

        /// <summary>Drops what it was doing and falls from this velocity: a knock-back, or a respawn.</summary>
        public void Push(Vec velocity)
        {
            %% hook push
            Fall(velocity.Y);
            flight.Velocity = velocity.Flat;
            Correction = Vec.Zero;
        }

        void BeginTick(Controls latest)
        {
            if (nextTuning != null && OnGround)
            {
                Vec running = flight.Velocity;
                Use(nextTuning);
                flight.Velocity = running;
            }
            input = latest;
            input.Jump |= presses.Jump;
            input.Attack |= presses.Attack;
            input.Dodge |= presses.Dodge;
            input.Stick = Vec.Zero.MoveTowards(input.Stick.Flat, 1);
            if (!input.Stick.IsZero«" && !IsLocked" if steering_lock»«" && (Hold == null || Wall.IsZero)" if holds») Facing = input.Stick.Normalized;
            %% hook begin_tick
            PressButtons();
            motion = («"Hold != null ? MoveOnHold() : " if holds»OnGround ? Run() : Fly()) + Correction;
            presses = default(Controls);
            contacts = default(Contacts);
            shareLeft = 1;
        }

        void EndTick()
        {
            Vec moved = contacts.Moved - Correction;
            Correction = Vec.Zero;
            if (OnGround) AfterRunning();
            else if (Hold != null) AfterHolding();  %% holds
            else AfterFlying(moved);
            if (OnGround) surface = FloorSurface;  %% cues
            %% hook end_tick
            %% if animations
            string tag = flight.Phase?.Animation;
            if (tag != null && tag != Animation) Events.Enqueue((Happening.Animation, tag));
            Animation = tag;
            %% endif
            tick++;
        }

        void PressButtons()
        {
            %% hook launch
            %% hook asks
            foreach (ControlButton button in Buttons)
            {
                string name = presses[button] ? Choose(button) : null;
                if (name == null) continue;
                %% hook pressed
                %% hook delay_launch
                Start(name, button);
                return;
            }
        }

        // The name of the jump that a press makes now, or null. What it costs in the air is spent.
        string Choose(ControlButton button)
        {
            %% hook press_on_hold
            if (OnGround«" || Hold != null" if holds») return tuning.OnGround[button];
            %% hook press
            return null;
        }

        void Start(string name, ControlButton? button = null, double power = 1)
        {
            JumpTuning jump = tuning.Find(name);
            fromGround = OnGround;  %% steering
            %% hook start
            Fall();
            flight.Start(name, power);
            flight.Facing = Facing;
            Current = jump;
            heldBy = button;
            %% hook launched
            rose = peaked = false;
            Events.Enqueue((Happening.Launch, jump.Name));
            PlayCues(Moment.Launch);  %% cues
        }

        // Ends what it was doing, with any tick in progress, and leaves it in the air with this upward speed.
        void Fall(double speed = 0)
        {
            if (Hold != null) letGoAt = tick;  %% holds
            Hold = null;  %% holds
            OnGround = false;
            Wall = Vec.Zero;  %% walls
            Current = null;
            target = null;
            shareLeft = 0;
            %% hook reset
            flight.StartFalling(speed);
        }

        %% if sprint
        double GaitSpeed => (input.Sprint ? tuning.SprintSpeed : null) ?? tuning.RunSpeed;
        double GaitPush => input.Sprint && tuning.SprintSpeed != null ? tuning.SprintScale ?? 1 : 1;  %% sprint_scale

        %% endif
        Vec Run()
        {
            %% hook run
            flight.Velocity = «"Steering.Steer(tuning, flight.Velocity, input.Stick, tuning.GroundRates%s)" % (", 1, GaitSpeed, GaitPush" if sprint_scale else ", 1, GaitSpeed" if sprint else "") if steering else "input.Stick * " + own_speed»;
            return flight.Velocity * dt;
        }

        Vec Fly()
        {
            bool isHeld = heldBy == null || input[heldBy.Value]«", locked = IsLocked" if steering_lock»;
            if («"!locked && " if steering_lock»input.Stick.Dot(flight.Velocity) < 0) target = null; // Pulling against an arc gives it up.
            VaryFall(flight.Speed <= Epsilon && target == null);  %% hooked("fall")
            %% if steering
            if (flight.Tick < 0 && target == null)
            {
                if (Current?.RunBonus != null && Current.Curve == null) flight.AddSpeed(Current.RunBonus.Value * flight.Velocity.Length);  %% run_bonus
                flight.Velocity = Steering.Multiply(tuning, flight.Velocity, Current?.TakeoffSpeedScale ?? 1«run_speed»);  %% takeoff_speed
                «"if (!locked) " if steering_lock»flight.Velocity = Current != null && fromGround ? TakeOff() : SteerInAir();
                %% if stick_boost
                double boost = Current?.StickBoost ?? 0;
                if (boost != 0) flight.Velocity = Steering.Boost(tuning, flight.Velocity, input.Stick, boost«run_speed»);
                %% endif
            }
            Vec before = flight.Velocity;
            flight.BeginTick(isHeld);
            // A speed that a phase sets stands for its first tick.
            if (flight.Tick > 0 && target == null && (flight.Velocity - before).Length < Epsilon)
            {
                flight.Velocity = «"locked && flight.Data != null ? Steering.Coast(tuning, before%s) : " % run_speed if steering_lock»SteerInAir();
            }
            flight.Move();
            %% else
            if (target == null) flight.Velocity = input.Stick * «run_speed[2:] or "tuning.RunSpeed"»;
            flight.Step(isHeld);
            %% endif
            %% hook before_move
            if (HasArrived) return target.Value.Offset;
            if (target != null) target = (target.Value.Offset - flight.Motion, target.Value.Time);
            return flight.Motion;
        }

        %% if steering
        Vec TakeOff() => Steering.TakeOff(tuning, flight.Velocity, input.Stick«run_speed»«", GaitPush" if sprint_scale»);

        Vec SteerInAir() => Steering.Steer(
            tuning, flight.Velocity, input.Stick, tuning.AirRates, flight.Phase?.AirControl ?? tuning.AirControl«run_speed»«", GaitPush" if sprint_scale»);

        %% endif
        %% if hooked("fall")
        // Sets this tick's fall cap, gravity and run speed. The first ability that acts has the say.
        void VaryFall(bool falling)
        {
            flight.Stepper.MaxFallSpeed = tuning.MaxFallSpeed;
            flight.GravityScale = 1;
            runSpeed = «own_speed»;
            %% hook fall
        }

        %% endif
        void AfterRunning()
        {
            flight.Velocity = flight.Velocity.Along(contacts.WallNormal);
            if (!contacts.FloorNormal.IsZero) return;
            Fall();
            %% hook run_off
        }

        void AfterFlying(Vec moved)
        {
            // Engines also report what a body only brushes. That is no hit.
            bool landed = motion.Dot(contacts.FloorNormal) < 0, bumped = contacts.Ceiling && motion.Y > 0;
            Vec away = motion.Dot(contacts.WallNormal) < 0 ? contacts.WallNormal : Vec.Zero;
            bool arrived = HasArrived;
            if (landed)
            {
                // The body has slid on for the whole tick, but a bounce starts from where it touched.
                double timeLeft = flight.HitFloor(moved.Y);
                Vec rest = (flight.Motion - moved).Flat;
                bool bounces = «hooked("bounces") | join(" || ")»;
                if (!bounces) rest += flight.Velocity * timeLeft;
                else if (rest.Dot(away) > Sliver * flight.Motion.Flat.Length) away = Vec.Zero;
                if (!arrived) Correction = rest.Along(away);
            }
            else if (bumped)
            {
                flight.HitCeiling(moved.Y);
                if (!arrived) Correction = (flight.Motion - moved).Along(away);
            }
            %% hook hit
            flight.Velocity = flight.Velocity.Along(away);
            rose |= flight.Motion.Y > 1e-6;
            if (Current != null && rose && !peaked && (landed || flight.Speed <= Epsilon))
            {
                peaked = true;
                Events.Enqueue((Happening.Apex, Current.Name));
                PlayCues(Moment.Apex);  %% cues
            }
            PlayCues(Moment.Time);  %% cues
            if (arrived) Events.Enqueue((Happening.Arrive, Current.Name));
            if (arrived) Refill();  %% hooked("refill")
            if (arrived || bumped || !away.IsZero) target = null;
            if (landed)
            {
                surface = FloorSurface;  %% cues
                Settle(Happening.Land, FloorSurface);
                OnGround = true;
                %% hook land
            }
            if (landed || arrived || target != null) return;  %% hooked("after_move")
            %% hook after_move
        }

        // Ends a flight.
        void Settle(Happening kind, string name)
        {
            Events.Enqueue((kind, name));
            PlayCues(Moment.Land);  %% cues
            Refill();  %% hooked("refill")
            Fall();
        }

        %% if hooked("refill")
        // Gives back all that can be spent in the air.
        void Refill()
        {
            %% hook refill
        }

        %% endif
        %% if probes
        bool Hits(Vec from, Vec move) => Probe.Sweep(from, move, out Vec normal) < 1;

        %% endif
        %% if holds
        Vec FreePart(Vec from, Vec move) => move * Probe.Sweep(from, move, out Vec normal);

        void TakeHold(string hold)
        {
            Settle(Happening.Grab, hold);
            Hold = hold;
            flight.Velocity = Correction = Vec.Zero;
        }

        // Leaves the hold for the floor at this offset.
        Vec ClimbOnto(Vec offset)
        {
            Probe.Shift(offset);
            OnGround = true;
            Hold = null;
            return Wall = Vec.Zero;
        }

        void LetGo()
        {
            string left = Hold;  %% hooked("let_go")
            Fall();
            %% hook let_go
        }

        Vec MoveOnHold()
        {
            %% hook move_on_hold
            return Vec.Zero;
        }

        void AfterHolding()
        {
            %% hook after_holding
        }

        %% endif
        %% if walls
        // The way from a wall that the stick pushes at, or zero.
        Vec WallPushedAt()
        {
            Vec away = input.Stick.IsZero ? Vec.Zero : body.WallTowards(input.Stick.Normalized, 0);
            return input.Stick.Dot(away) < -Pushed ? away : Vec.Zero;
        }

        %% endif
        %% if cues
        // On its own surface, a cue takes the place of that moment's plain ones.
        void PlayCues(Moment moment)
        {
            if (Current == null) return;
            foreach (Cue cue in Current.Cues)
            {
                if (cue.On != moment) continue;
                if (moment == Moment.Time && Math.Floor((cue.Time + Epsilon) / dt) != flight.Tick) continue;
                bool hasOwn = Current.Cues.Exists(it => it.On == moment && it.Time == cue.Time && it.Surface == surface);
                if (cue.Surface == (hasOwn ? surface : null)) Events.Enqueue((Happening.Cue, cue.Name));
            }
        }
        %% endif
        %% hook methods
    }
}
