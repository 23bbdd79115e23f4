%% always
%% at bounces
spring
%% at about_to_launch
(this.onGround && this.#contacts.spring)
%% at launch
if (this.onGround && this.#contacts.spring) {
  this.onGround = false;
  %% if spring_button
  const { name, followsButton, chargeTime } = this.flight.find(this.#contacts.spring);
  if (followsButton && !chargeTime) {
    this.#start(name, "jump");
    %% hook use_jump
    if (!this.#input.jump) this.flight.startLetGo();
    return;
  }
  %% endif
  return this.#start(this.#contacts.spring);
}
