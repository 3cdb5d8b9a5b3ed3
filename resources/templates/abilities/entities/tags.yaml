# Every tag of the game.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_tag.json
Tags:
  - Tag: State.Alive
    Description: Can be played.
  - Tag: State.Braced
    Description: Stands firm.
  - Tag: State.Burning
    Description: Is on fire.
  - Tag: State.Dazed
    Description: Cannot swing or use the lantern.
  - Tag: State.Kindled
    Description: Hits harder.
  - Tag: State.Soaked
    Description: Does not catch fire.
  - Tag: State.Swinging
    Description: Is in the middle of a swing.
  - Tag: Ability.Lantern
    Description: Burns oil.
  - Tag: Ability.Melee
    Description: Uses the boathook.
  - Tag: Ability.Stance
    Description: Lasts while a button is held.
  - Tag: Cooldown.Flare
    Description: Flare is not ready.
  - Tag: Cooldown.Kindle
    Description: Kindle is not ready.
  - Tag: Event.HookLands
    Description: The animation raises it when the hook strikes.
  - Tag: GameplayCue.Flames
    Description: Fire that lasts.
  - Tag: GameplayCue.Thud
    Description: A dull blow.
