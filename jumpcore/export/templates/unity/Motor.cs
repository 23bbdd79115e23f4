using System;
using System.Collections.Generic;
using static Hangtime.Core.Stepper;

namespace Hangtime.Core
{
    /// <summary>
    /// A whole character, with no engine: running, what each button does, and bouncing. It says how far to move, and
    /// an <see cref="IBody"/> does the moving.
    /// </summary>
    public sealed class Motor
    {
        const double Pushed = 0.5; // A stick this far over counts as held that way.
        const double Sliver = 1e-4; // Of a tick: rounding in a frame's length, and no time to move in.
        static readonly ControlButton[] Buttons = { ControlButton.Jump, ControlButton.Attack, ControlButton.Dodge };

        enum Source { Ground, Coyote, Wall, Air } // What allows a jump.

        /// <summary>What has happened, each with the name of its jump, surface, cue or animation.</summary>
        public readonly Queue<(Happening Kind, string Name)> Events = new Queue<(Happening, string)>();

        readonly Tuning tuning;
        readonly Jump flight; // On the ground it only holds the velocity.
        readonly Pogo pogo;
        readonly double dt;

        int tick, airJumpsSpent, slideTicks;
        Controls held, tapped; // As the tick began, and presses made since.
        int? pressedAt; // A press of jump that is not yet used.
        ControlButton? heldBy; // With none, the jump counts as held throughout.
        bool fromGround, rose, peaked, airAttacked;
        (Coyote Rule, int Since, Vec Wall)? coyote;
        (JumpTuning Jump, ControlButton Button, int Since, bool FromGround, Source Source)? charge;
        (Coyote Rule, int Since, Vec Wall) chargeCoyote; // The coyote time in which the charge began.
        (Vec Offset, double Time)? target;
        string spring, surface; // Of the floor that it stands on, or last left.

        Vec motion; // Of the tick in progress.
        double shareLeft;
        Contacts contacts;

        public Motor(Tuning tuning = null)
        {
            this.tuning = tuning ?? ExportedTuning.Data;
            flight = new Jump(this.tuning);
            pogo = this.tuning.Pogo == null ? null : new Pogo(this.tuning);
            dt = flight.Stepper.Dt;
        }

        public bool OnGround { get; private set; }
        public Vec Velocity => flight.Velocity.WithY(flight.Speed);
        public Vec Facing { get; set; } = Vec.Right;
        /// <summary>Away from the wall that it slides on, or zero.</summary>
        public Vec Wall { get; private set; }
        /// <summary>The jump in progress. A plain fall has none.</summary>
        public JumpTuning Current { get; private set; }
        /// <summary>The tag of that jump's phase.</summary>
        public string Animation { get; private set; }
        /// <summary>What a hit within the last tick left for the next move to do.</summary>
        public Vec Correction { get; private set; }

        bool IsLocked => Current != null && flight.Time < Current.SteeringLock - Epsilon;
        bool IsBouncing => pogo != null && pogo.Touching;
        bool HasArrived => target != null && flight.Time >= target.Value.Time - 1e-6;

        /// <summary>Call once a frame, at any rate. Ticks keep the tuning's rate, and frames share each move.</summary>
        public void Update(double seconds, Controls input, IBody body)
        {
            tapped.Jump |= input.Jump && !held.Jump;
            tapped.Attack |= input.Attack && !held.Attack;
            tapped.Dodge |= input.Dodge && !held.Dodge;
            for (double ticks = seconds / dt; ticks > Sliver;)
            {
                if (shareLeft == 0) BeginTick(input, body);
                double share = ticks > shareLeft - Sliver ? shareLeft : ticks;
                Vec free = motion.Along(contacts.WallNormal); // What has stopped it does so for the rest of the tick.
                if (contacts.Ceiling) free = free.WithY(Math.Min(free.Y, 0));
                contacts.FloorNormal = Vec.Zero;
                body.MoveBy(free * share, OnGround, ref contacts);
                ticks -= share;
                if (shareLeft == 0) continue; // Something that the body hit has launched it.
                shareLeft -= share;
                if (shareLeft == 0) EndTick();
            }
        }

        /// <summary>Makes a jump now, whatever the buttons do. It counts as held throughout.</summary>
        public void Launch(string name)
        {
            Start(name, null, OnGround);
            Interrupt();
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
            LeaveFooting();
            flight.StartFalling(velocity.Y);
            flight.Velocity = velocity.Flat;
            Interrupt();
        }

        void Interrupt()
        {
            shareLeft = 0;
            Correction = Vec.Zero;
        }

        void BeginTick(Controls input, IBody body)
        {
            input.Jump |= tapped.Jump;
            input.Attack |= tapped.Attack;
            input.Dodge |= tapped.Dodge;
            input.Stick = Vec.Zero.MoveTowards(input.Stick.Flat, 1);
            if (input.Jump && !held.Jump) pressedAt = tick;
            if (!input.Stick.IsZero && !IsLocked) Facing = input.Stick.Normalized;

            if (spring != null) Start(spring, null, false);
            else if (IsBouncing) Bounce(input.Jump);
            else if (charge == null) PressButtons(input, body);
            if (charge != null && !IsBouncing) GoOnCharging(input, body);

            motion = (OnGround ? Run(input.Stick) : Fly(input, body)) + Correction;
            held = input;
            tapped = default(Controls);
            contacts = default(Contacts);
            shareLeft = 1;
        }

        void EndTick()
        {
            Vec moved = contacts.Moved - Correction;
            Correction = Vec.Zero;
            if (OnGround) AfterRunning();
            else AfterFlying(moved);
            pogo?.Remember(Velocity.Length);
            string tag = flight.Phase?.Animation;
            if (tag != null && tag != Animation) Events.Enqueue((Happening.Animation, tag));
            Animation = tag;
            tick++;
        }

        // Deciding what the buttons do.

        void PressButtons(Controls input, IBody body)
        {
            bool buffered = pressedAt != null && (tick - pressedAt.Value) * dt <= tuning.JumpBuffer + Epsilon;
            foreach (ControlButton button in Buttons)
            {
                bool asks = button == ControlButton.Jump ? buffered : input[button] && !held[button];
                if (asks && Press(button, body)) return;
            }
        }

        // Whether the press was used. In the air it tries coyote time, then a wall, then an air jump.
        bool Press(ControlButton button, IBody body)
        {
            if (OnGround) return Use(button, tuning.OnGround[button], Source.Ground);
            if (coyote != null)
            {
                Coyote rule = coyote.Value.Rule;
                Vec wall = coyote.Value.Wall;
                if (rule.Actions[button] != null && Lasts(coyote.Value, tick))
                {
                    if (!wall.IsZero) Facing = wall;
                    return Use(button, rule.Actions[button], Source.Coyote);
                }
            }
            if (button == ControlButton.Attack && tuning.AirAttack != null && !airAttacked)
            {
                airAttacked = true;
                return Use(button, tuning.AirAttack, Source.Air);
            }
            if (tuning.OnWall[button] != null)
            {
                Vec away = WallInReach(body);
                if (!away.IsZero)
                {
                    Facing = away;
                    return Use(button, tuning.OnWall[button], Source.Wall);
                }
            }
            bool hasAirJump = button == ControlButton.Jump && airJumpsSpent < tuning.AirJumps.Count;
            return hasAirJump && Use(button, tuning.AirJumps[airJumpsSpent++], Source.Air);
        }

        bool Lasts((Coyote Rule, int Since, Vec Wall) time, int atTick) =>
            (atTick - time.Since) * dt < time.Rule.Duration - Epsilon;

        Vec WallInReach(IBody body)
        {
            Vec away = body.WallTowards(Facing, tuning.WallJumpReach);
            return away.IsZero ? body.WallTowards(Facing * -1, tuning.WallJumpReach) : away;
        }

        bool Use(ControlButton button, string name, Source source)
        {
            if (name == null) return false;
            if (source == Source.Coyote) chargeCoyote = coyote.Value;
            bool isFromGround = source == Source.Ground || (source == Source.Coyote && chargeCoyote.Wall.IsZero);
            if (button == ControlButton.Jump) pressedAt = null;
            JumpTuning jump = tuning.Find(name);
            if (jump.ChargeTime > 0) charge = (jump, button, tick, isFromGround, source);
            else Start(name, button, isFromGround);
            return true;
        }

        // It launches when the button comes up, or as the floor or coyote time runs out. It is lost with its wall.
        void GoOnCharging(Controls input, IBody body)
        {
            var (jump, button, since, isFromGround, source) = charge.Value;
            Vec away = source == Source.Wall ? WallInReach(body) : source == Source.Coyote ? chargeCoyote.Wall : Vec.Zero;
            if (source == Source.Wall && away.IsZero)
            {
                charge = null;
                return;
            }
            bool canWait = source == Source.Coyote ? Lasts(chargeCoyote, tick + 1) : source != Source.Ground || OnGround;
            if (input[button] && canWait) return;
            if (!away.IsZero) Facing = away;
            double share = Math.Min(1, (tick - since) * dt / jump.ChargeTime);
            Start(jump.Name, null, isFromGround, jump.UnchargedScale + (1 - jump.UnchargedScale) * share);
        }

        void Bounce(bool isHeld)
        {
            if (isHeld && pogo.CanCharge(tick)) return;
            double least = tuning.Find(tuning.Pogo.Jump).LaunchSpeed;
            Vec velocity = pogo.Bounce(tick, least);
            if (!pogo.OnFloor) Facing = pogo.Normal;
            flight.Velocity += velocity.Flat;
            pressedAt = null;
            Start(tuning.Pogo.Jump, null, false, least > 0 ? velocity.Y / least : 1);
        }

        void Start(string name, ControlButton? button, bool isFromGround, double power = 1)
        {
            flight.Start(name, power);
            flight.Facing = Facing;
            LeaveFooting();
            Current = flight.Data;
            heldBy = button;
            fromGround = isFromGround;
            rose = peaked = false;
            slideTicks = 0;
            Events.Enqueue((Happening.Launch, Current.Name));
            PlayCues(Moment.Launch);
        }

        void LeaveFooting()
        {
            EndFlight();
            OnGround = false;
            charge = null;
            spring = null;
            if (pogo != null) pogo.Touching = false;
        }

        void EndFlight()
        {
            Current = null;
            Wall = Vec.Zero;
            coyote = null;
            target = null;
        }

        // Working out the move.

        Vec Run(Vec stick)
        {
            if (IsBouncing) return Vec.Zero;
            flight.Velocity = Steering.Steer(tuning, flight.Velocity, stick, tuning.GroundRates);
            return flight.Velocity * dt;
        }

        Vec Fly(Controls input, IBody body)
        {
            bool locked = IsLocked;
            if (!locked && input.Stick.Dot(flight.Velocity) < 0) target = null; // Pulling against an arc gives it up.
            SlideOrDive(input, body);

            if (flight.Tick < 0 && target == null) SteerLaunch(input.Stick, locked);
            Vec before = flight.Velocity;
            flight.BeginTick(heldBy == null || input[heldBy.Value]);
            // A speed that a phase sets stands for its first tick.
            if (flight.Tick > 0 && target == null && (flight.Velocity - before).Length < Epsilon)
            {
                if (locked && flight.Data != null) flight.Velocity = Steering.Coast(tuning, before);
                else SteerInAir(input.Stick);
            }
            flight.Move();

            if (HasArrived) return target.Value.Offset;
            if (target != null) target = (target.Value.Offset - flight.Motion, target.Value.Time);
            return flight.Motion;
        }

        void SteerLaunch(Vec stick, bool locked)
        {
            JumpTuning data = flight.Data;
            if (!locked && data != null && fromGround) flight.Velocity = Steering.TakeOff(tuning, flight.Velocity, stick);
            else if (!locked) SteerInAir(stick);
            if (data == null || data.StickBoost == 0) return;
            flight.Velocity = Steering.Boost(tuning, flight.Velocity, stick, data.StickBoost);
        }

        void SteerInAir(Vec stick)
        {
            double control = flight.Phase?.AirControl ?? tuning.AirControl;
            flight.Velocity = Steering.Steer(tuning, flight.Velocity, stick, tuning.AirRates, control);
        }

        // A wall slide lowers the fall cap for this tick, and a fast fall raises it.
        void SlideOrDive(Controls input, IBody body)
        {
            bool falling = flight.Speed <= Epsilon && target == null;
            bool maySlide = falling && tuning.WallSlideSpeed != null && !input.Stick.IsZero;
            Vec away = maySlide ? body.WallTowards(input.Stick.Normalized, 0) : Vec.Zero;
            bool sliding = input.Stick.Dot(away) < -Pushed, diving = falling && input.Down && !sliding;
            if (!Wall.IsZero && !sliding && Allows(tuning.WallCoyote)) coyote = (tuning.WallCoyote, tick, Wall);
            Wall = sliding ? away : Vec.Zero;
            flight.GravityScale = diving ? tuning.FastFallGravity : 1;
            flight.Stepper.MaxFallSpeed = diving ? tuning.FastFallSpeed : tuning.MaxFallSpeed;
            if (!sliding) return;

            double slow = tuning.WallSlideSpeed.Value, time = tuning.WallSlideTime;
            double fast = double.IsInfinity(tuning.MaxFallSpeed) ? slow + tuning.Gravity * time : tuning.MaxFallSpeed;
            flight.Stepper.MaxFallSpeed = slow + (fast - slow) * (time > 0 ? Math.Min(1, slideTicks++ * dt / time) : 0);
            flight.LeaveCurve();
        }

        // Taking in what the body met.

        void AfterRunning()
        {
            flight.Velocity = flight.Velocity.Along(contacts.WallNormal);
            if (!contacts.FloorNormal.IsZero)
            {
                Stand();
                return;
            }
            Coyote rule = tuning.GroundCoyote;
            var charging = charge;
            LeaveFooting();
            if (Allows(rule))
            {
                if (rule.PreJump != null) Start(rule.PreJump, null, false);
                coyote = (rule, tick + 1, Vec.Zero);
            }
            charge = charging;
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
                if (string.IsNullOrEmpty(contacts.Spring) && pogo == null) rest += flight.Velocity * timeLeft;
                else if (rest.Dot(away) > Sliver * flight.Motion.Flat.Length) away = Vec.Zero;
                Correction = rest.Along(away);
            }
            else if (bumped)
            {
                flight.HitCeiling(moved.Y);
                Correction = (flight.Motion - moved).Along(away);
            }
            Vec impact = Velocity;
            flight.Velocity = flight.Velocity.Along(away);
            NoteProgress(landed);
            if (arrived)
            {
                Correction = Vec.Zero;
                Events.Enqueue((Happening.Arrive, Current.Name));
                Refill();
            }
            if (arrived || bumped || !away.IsZero) target = null;
            if (landed) Land();
            else if (!away.IsZero && !arrived) pogo?.HitWall(away, impact, tick);
        }

        void Land()
        {
            Stand();
            if (spring == null) pogo?.HitFloor(contacts.FloorNormal, Velocity, tick);
            Events.Enqueue((Happening.Land, surface));
            PlayCues(Moment.Land);
            Refill();
            CarryCharge();
            EndFlight();
            flight.StartFalling(0);
            OnGround = true;
        }

        // A charge goes on after a landing only if its button makes the same jump on the ground.
        void CarryCharge()
        {
            if (charge == null) return;
            var was = charge.Value;
            if (tuning.OnGround[was.Button] == was.Jump.Name) charge = (was.Jump, was.Button, was.Since, true, Source.Ground);
            else charge = null;
        }

        void Stand()
        {
            surface = string.IsNullOrEmpty(contacts.Surface) ? null : contacts.Surface;
            spring = string.IsNullOrEmpty(contacts.Spring) ? null : contacts.Spring;
        }

        void Refill()
        {
            airJumpsSpent = slideTicks = 0;
            airAttacked = false;
        }

        bool Allows(Coyote rule) => rule.Duration > 0 && Velocity.Length >= rule.MinSpeed - Epsilon;

        // Telling the game.

        void NoteProgress(bool landed)
        {
            if (Current == null) return;
            rose |= flight.Motion.Y > 1e-6;
            if (rose && !peaked && (landed || flight.Speed <= Epsilon))
            {
                peaked = true;
                Events.Enqueue((Happening.Apex, Current.Name));
                PlayCues(Moment.Apex);
            }
            PlayCues(Moment.Time);
        }

        // On its own surface, a cue takes the place of that moment's plain ones.
        void PlayCues(Moment moment)
        {
            if (Current == null) return;
            foreach (Cue cue in Current.Cues)
            {
                if (cue.On != moment) continue;
                if (moment == Moment.Time && Math.Floor((cue.Time + Epsilon) / dt) != flight.Tick) continue;
                string wanted = null;
                foreach (Cue other in Current.Cues)
                {
                    if (other.On == moment && other.Time == cue.Time && other.Surface == surface) wanted = surface;
                }
                if (cue.Surface == wanted) Events.Enqueue((Happening.Cue, cue.Name));
            }
        }
    }
}
