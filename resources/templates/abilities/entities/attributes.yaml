# What everyone in the salt marsh is made of.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/attribute_set.json
Name: Body
Attributes:
  - Name: MaxHealth
    DefaultBaseValue: 120
    Metadata:
      DisplayName: Most health
  - Name: Health
    DefaultBaseValue: 120
    Category: Resource
    Clamping:
      Min: 0
      Max: MaxHealth
  - Name: Armour
    DefaultBaseValue: 0
    Clamping:
      Min: 0
  - Name: Might
    DefaultBaseValue: 12
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/attribute_set.json
Name: Lantern
Dependencies:
  - Body
Attributes:
  - Name: MaxOil
    DefaultBaseValue: 60
    Metadata:
      DisplayName: Most oil
  - Name: Oil
    DefaultBaseValue: 60
    Category: Resource
    Clamping:
      Min: 0
      Max: MaxOil
  - Name: Glow
    DefaultBaseValue: 8
