id: wrist
title: Sore wrist
doorway:
  scenario: Noor Ekdahl, a 58-year-old woman, comes to the clinic with a sore wrist.
  vitals: {Heart rate: 76/min}
  tasks: [Take a history and examine her.]
patient: {name: Noor Ekdahl, age: 58, sex: female, notes: Cradle the left arm.}
history:
  - {id: onset, topic: Onset, question: "When did the pain start?", answer: Yesterday at dusk.}
  - {id: fall, topic: Injury, question: "Did you fall on it?", answer: I slipped on black ice., critical: true, weight: 1}
  - {id: numbness, topic: Numbness, question: "Are your fingers numb?", answer: They feel as usual.}
  - {id: medicines, topic: Medicines, question: "What medicines do you take?", answer: Prednisone for years., weight: 1}
  - {id: smoking, topic: Tobacco, question: "Do you smoke?", answer: Never touched one.}
exam:
  - {id: wrist, system: Wrist, maneuver: Press on the snuffbox, finding: Tender at the base of the thumb., reason: Locates a broken carpal bone., critical: true}
  - {id: nerves, system: Hand nerves, maneuver: Try two-point discrimination, finding: Sensation is intact., reason: The median nerve may be squeezed.}
  - {id: elbow, system: Elbow, finding: The elbow moves freely., expected: false}
challenge:
  question: Can I still play the cello on Sunday?
  sample_answer: Probably not this weekend, as the bone needs rest.
closure:
  sample: You may have cracked a small bone. We will take pictures and fit a splint.
diagnoses:
  - name: Scaphoid fracture
    history:
      - {text: Fall on ice, items: [fall]}
      - {text: Long steroid use, items: [medicines]}
      - {text: Earlier fractures}
    exam:
      - {text: Snuffbox tenderness, items: [wrist]}
  - name: Distal radius fracture
    history:
      - {text: Fall on ice, items: [fall]}
  - name: Scapholunate ligament tear
other_diagnoses:
  - name: De Quervain tenosynovitis
tests:
  - {id: xray, name: Wrist X-ray, result: A faint line crosses one carpal bone.}
