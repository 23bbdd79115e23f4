%% always
%% at state
string spring; // The jump that the floor makes.
%% at launch
if (spring != null)
{
    OnGround = false;
    Start(spring);
    return;
}
%% at stand
spring = string.IsNullOrEmpty(contacts.Spring) ? null : contacts.Spring;
%% at reset
spring = null;
