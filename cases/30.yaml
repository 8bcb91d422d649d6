id: "30"
title: Floaters and a shadow in one eye
specialty: Emergency medicine
setting: emergency
tags: [eye]
patient:
  name: Ilyas Mercer
  age: 61
  sex: male
  notes: >-
    Soft-spoken and deliberate. He keeps covering one eye and then the other to compare them. As
    nothing hurts, he half thinks that he is wasting everyone's time. He drove himself here.
doorway:
  scenario: Ilyas Mercer, a 61-year-old man, comes to the emergency department with floaters and a shadow in one eye.
  vitals:
    Temperature: 36.5 °C (97.7 °F)
    Heart rate: 74/min, regular
    Respiratory rate: 14/min
    Blood pressure: 136/82 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a focused history.
    - Say what you would examine and why.
    - Explain your impression and how urgent it is.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What is the problem with your eye?
    answer: There are specks swimming in it, and now a shadow. I keep cleaning my glasses, but it isn't the glasses.
    also_asked: ["What brings you here today?", "What is your main concern?"]
  - id: side
    topic: Side
    question: Which eye is it?
    answer: Only the right. With that one covered, everything is as it should be.
    also_asked: ["Is it one eye or both?", "Is it monocular?", "Is the other eye affected too?"]
    critical: true
  - id: onset
    topic: Onset of floaters
    question: When did the floaters start?
    answer: Three days ago, all in a moment, while I was reading.
    also_asked: ["How long have you seen the specks?", "Was the onset sudden?"]
  - id: floaters
    topic: Floaters
    follows: onset
    question: What do the floaters look like?
    answer: One big cobweb and hundreds of dots, like ground pepper.
    also_asked: ["How many specks are there?", "Can you describe the opacities?"]
  - id: flashes
    topic: Flashes
    question: Have you seen flashes of light?
    answer: Yes, quick arcs off to the right, when I move my eyes in the dark. They began with the specks.
    also_asked: ["Anything like lightning or sparks?", "Any photopsia?"]
    critical: true
  - id: shadow
    topic: Shadow
    question: Where is the shadow?
    answer: Low down, on the side by my nose. It's dark gray with a curved edge.
    also_asked: ["Is it like a curtain over part of your sight?", "Which part of the visual field is lost?"]
  - id: shadow-onset
    topic: Onset of the shadow
    follows: shadow
    question: When did the shadow appear?
    answer: Last night, around nine.
    also_asked: ["How long has the dark patch been there?", "When did the field loss begin?"]
  - id: shadow-growth
    topic: Progression
    follows: shadow
    question: Is the shadow growing?
    answer: Yes. It was a sliver. Now it's about a quarter, and creeping toward the middle. It never clears.
    also_asked: ["Is it getting worse, or does it come and go?", "Is the defect progressing?"]
    critical: true
  - id: central
    topic: Central vision
    question: Can you still read with that eye?
    answer: Yes, straight ahead is still sharp, between the specks.
    also_asked: ["Is the middle of your sight blurry?", "Is central vision preserved?"]
    critical: true
  - id: distortion
    topic: Distortion
    question: Do straight lines look wavy?
    answer: No, the door frame is straight.
    also_asked: ["Do things look bent?", "Any metamorphopsia?"]
  - id: pain
    topic: Eye pain
    question: Does the eye hurt?
    answer: Not in the least, even when I move it.
    also_asked: ["Is it sore or aching?", "Any ocular pain?"]
    critical: true
  - id: redness
    topic: Redness
    question: Has the eye been red or watery?
    answer: No. In the mirror it looks perfectly innocent.
    also_asked: ["Is it bloodshot or sticky?", "Any discharge?"]
  - id: halos
    topic: Halos
    question: Do you see halos around lights?
    answer: No rings or rainbows.
    also_asked: ["Do lamps have colored circles around them?", "Any glare or haloes?"]
  - id: double
    topic: Double vision
    question: Are you seeing double?
    answer: No, one of everything.
    also_asked: ["Do you see two of things?", "Any diplopia?"]
  - id: injury
    topic: Injury
    question: Have you had a blow to the eye or head?
    answer: None, and nothing has flown into it.
    also_asked: ["Did anything hit you?", "Any ocular trauma?", "Have you injured the eye?"]
    critical: true
  - id: headache
    topic: Headache
    question: Have you had a headache?
    answer: No. I've never had a migraine, either.
    also_asked: ["Does your head hurt?", "Any history of migraine or aura?"]
  - id: jaw
    topic: Jaw and scalp
    question: Does your jaw ache when you chew, or is your scalp tender?
    answer: No, I chew and comb in comfort.
    also_asked: ["Are your temples sore?", "Any jaw claudication?"]
  - id: weakness
    topic: Neurologic symptoms
    question: Have you had weakness, numbness or trouble speaking?
    answer: Nothing of that kind.
    also_asked: ["Any drooping face or clumsy hand?", "Any focal neurologic symptoms?"]
  - id: earlier
    topic: Earlier episodes
    question: Has this ever happened before?
    answer: Never, in either eye.
    also_asked: ["Is this the first time?", "Any previous visual loss?"]
  - id: glasses
    topic: Refraction
    question: Are you nearsighted?
    answer: Very, since I was seven. I was a minus eight. These days I need only thin lenses.
    also_asked: ["Do you wear glasses or contacts?", "Do you have high myopia?"]
  - id: eye-surgery
    topic: Eye surgery
    question: Have you had any eye operations?
    answer: Cataracts, both sides. They went very well.
    also_asked: ["Any laser or other treatment to your eyes?", "What is your past ocular history?"]
    critical: true
  - id: surgery-when
    topic: Date of surgery
    follows: eye-surgery
    question: When was the cataract surgery?
    answer: The right ten months ago, and the left a month after.
    also_asked: ["How long ago was the operation?", "How recent was the lens implant?"]
  - id: past-illness
    topic: Past illness
    question: Do you have any other medical conditions?
    answer: Blood pressure, well behaved. I was tested for diabetes this year and don't have it.
    also_asked: ["Do you have diabetes or heart trouble?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: One small ramipril. No drops and no blood thinners.
    also_asked: ["Are you on any pills or eye drops?", "Any medications or anticoagulants?"]
  - id: allergies
    topic: Allergies
    question: Do you have allergies to medicines?
    answer: None, and anesthetics have given me no trouble.
    also_asked: ["Have you reacted to any drug?", "Any known allergies?"]
  - id: family
    topic: Family history
    question: Do eye problems run in your family?
    answer: My sister had a tear at the back of her eye lasered. We all wear thick glasses.
    also_asked: ["Has any relative lost their sight?", "Any family history of retinal disease or glaucoma?"]
  - id: last-meal
    topic: Last meal
    question: When did you last eat or drink?
    answer: Tea and toast at seven, three hours ago.
    also_asked: ["Have you had anything today?", "When was your last oral intake?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: I gave it up twenty-five years ago.
    also_asked: ["Any cigarettes?", "What is your tobacco history?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Seldom. It doesn't go with steady hands.
    also_asked: ["How much do you drink?", "Any alcohol use?"]
  - id: work
    topic: Occupation
    question: What do you do for a living?
    answer: I repair clocks and watches. The right is the eye I use for the loupe.
    also_asked: ["What's your trade?", "What is your occupation?"]
exam:
  - id: acuity
    system: Visual acuity
    maneuver: Test each eye on a chart, with glasses
    also_called: [Snellen chart, eye chart, vision test]
    finding: Right 20/25, left 20/20.
    reason: Good acuity means that the macula is still attached and can be saved.
    critical: true
  - id: fields
    system: Visual fields
    maneuver: Test each eye's field by confrontation
    also_called: [confrontation fields, peripheral vision, field testing]
    finding: The right eye has lost its lower nasal field, across the vertical midline but short of the center. The left field is full.
    reason: Maps the loss and separates a problem in one eye from one in the brain.
  - id: pupils
    system: Pupils
    maneuver: Check the light reflexes with a swinging flashlight
    also_called: [pupillary reflexes, swinging light test, RAPD]
    finding: Equal and round, with a slight relative afferent defect on the right.
    reason: An afferent defect indicates substantial retinal or optic nerve disease.
  - id: fundi
    system: Fundi
    maneuver: Examine both fundi through dilated pupils
    also_called: [fundoscopy, ophthalmoscopy, red reflex, retina]
    finding: On the right, specks and a ring float in a slightly hazy vitreous. The upper temporal retina is gray, rippled and out of focus. The disc and macula look normal, as does the left eye.
    reason: Looks directly for a tear, lifted retina, bleeding or a blocked vessel.
    critical: true
  - id: anterior
    system: Anterior eye
    maneuver: Examine with a slit lamp and measure the pressure
    also_called: [slit lamp, tonometry, external eye exam, intraocular pressure]
    finding: White eyes, clear corneas and centered lens implants. Brown granules lie behind the right implant. Pressure is 11 mmHg on the right and 16 on the left.
    reason: Excludes glaucoma and inflammation, and pigment in the vitreous suggests a tear.
  - id: neurologic
    system: Neurologic
    maneuver: Test eye movements, face and limbs
    also_called: [neuro exam, cranial nerves, extraocular movements]
    finding: Full, painless eye movements. Normal face, speech and limb power.
    expected: false
  - id: vascular
    system: Cardiovascular
    maneuver: Feel the temporal arteries and listen to the carotids and heart
    also_called: [temporal arteries, carotid bruits, heart]
    finding: Soft, pulsating temporal arteries. No bruit or murmur.
    expected: false
challenge:
  question: I can't work without this eye. Am I going to lose it?
  sample_answer: >-
    I understand what that eye means to you. Without treatment you would probably lose its sight.
    Your central vision is still working, and surgery succeeds about nine times in ten, so there is
    a good chance of keeping it. I can't guarantee that, and some people need a second operation.
closure:
  sample: >-
    Mr. Mercer, this must be unsettling, and you are not wasting anyone's time. I think you have a
    detached retina. The layer that senses light has torn and is peeling away from the back of the
    eye, like damp wallpaper. It hasn't reached the center, and we want it repaired before it does.
    I'm calling the eye surgeon to see you now, and you will probably need an operation within a day.
    Until they've seen you, please don't eat or drink, rest quietly on the bed, and don't drive. Tell
    us immediately if the shadow spreads or print goes blurry. What would you like me to go over?
  items:
    - id: impression
      kind: impression
      text: Explains that the retina has probably come away from the back of the eye.
      cues: [detached retina, retinal detachment, peeling away, retina has detached]
    - id: plan-referral
      kind: plan
      text: Arranges emergency review by an eye surgeon.
      cues: [eye surgeon, ophthalmologist, eye specialist, ophthalmology, retina specialist]
    - id: plan-meanwhile
      kind: plan
      text: Tells him what to do until then, such as resting, fasting and not driving.
      cues: [don't eat or drink, don't drive, rest quietly, nothing to eat, avoid driving]
    - id: challenge
      kind: challenge
      text: Says that his sight is at risk but that prompt surgery gives a good chance, without promising.
      cues: [good chance, can't guarantee, can't promise, save your sight]
diagnoses:
  - name: Retinal detachment
    synonyms: [detached retina, rhegmatogenous retinal detachment, RRD]
    history:
      - {text: Flashes with a shower of floaters, items: [flashes, floaters]}
      - {text: Enlarging shadow in one eye, items: [shadow-growth, shadow]}
      - {text: High myopia, items: [glasses]}
      - {text: Recent cataract surgery, items: [eye-surgery, surgery-when]}
    exam:
      - {text: Lower nasal field defect in the right eye, items: [fields]}
      - {text: Gray rippled retina, items: [fundi]}
      - {text: Relative afferent pupillary defect, items: [pupils]}
  - name: Posterior vitreous detachment
    synonyms: [PVD, vitreous detachment]
    history:
      - {text: Sudden cobweb floater, items: [floaters, onset]}
      - {text: Flashes on eye movement, items: [flashes]}
    exam:
      - {text: Ring floating in the vitreous, items: [fundi]}
  - name: Vitreous hemorrhage
    synonyms: [vitreous bleed, bleeding into the vitreous]
    history:
      - {text: Hundreds of new dark dots, items: [floaters]}
      - {text: Painless, items: [pain]}
    exam:
      - {text: Hazy vitreous, items: [fundi]}
other_diagnoses:
  - {name: Retinal tear, synonyms: [retinal break]}
  - {name: Branch retinal artery occlusion, synonyms: [BRAO]}
  - {name: Branch retinal vein occlusion, synonyms: [BRVO]}
tests:
  - {id: ultrasound, name: Ocular ultrasound, also_called: [B-scan, eye ultrasound], result: "A bright, undulating membrane is lifted from the upper temporal wall of the right eye. No mass."}
  - {id: indirect, name: Indirect ophthalmoscopy with scleral depression, also_called: [dilated retinal exam], result: "A horseshoe tear at 11 o'clock in the right eye, with fluid under the retina from 9 to 1 o'clock. Lattice degeneration on the left."}
  - {id: oct, name: Optical coherence tomography, also_called: [OCT, macular scan], result: "The fovea is attached in both eyes."}
  - {id: glucose, name: Blood glucose, also_called: [fingerstick, blood sugar], result: "102 mg/dL."}
  - {id: inflammation, name: Inflammatory markers, also_called: [ESR, CRP], result: "ESR 11 mm/h, CRP 1 mg/L."}
