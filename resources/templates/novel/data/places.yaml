# In a novel a place is mostly a background. Moving to another changes the scene.
locations:
  platform:
    name: The platform
    background: places/dusk.jpg
    music: waltz
    safe: true
    people:
      - name: Mr Abel
        image: faces/abel/normal.png
        when: "!flag.saw_tickets"
        talk: [{call: two_tickets}]
    actions:
      - label: Wait with Noor
        do: [{effect: {name: fade, color: "#111538", hold: 0.5}}, {move: platform_night}]

  platform_night:
    name: The platform, after dark
    background: places/night.jpg
    music: waltz
    on_enter: [{call: departure}]

music:
  songs:
    waltz: {name: Platform Waltz, file: music/waltz.ogg}
