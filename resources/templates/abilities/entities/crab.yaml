# What the warden practises on.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_controller.json
OwnerActor:
  ActorID: Crab
AttributeSets:
  - Name: Body
    Attributes:
      - Name: MaxHealth
        BaseValue: 200
      - Name: Health
        BaseValue: 200
      - Name: Armour
        BaseValue: 5
OwnedTags:
  - State.Alive
Metadata:
  DisplayName: Mud crab
