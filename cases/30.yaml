format: 2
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
    also_asked: ["Is it one eye or both?", "Is it monocular?", "Is the other eye affected too?", "Have you tried covering each in turn?", "Is it the left or the right?", "Is it still there with one eye shut?", "How is the other one?"]
    critical: true
    why: Loss in one eye lies in the eye or its nerve, while loss in both points to the brain.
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
    also_asked: ["Anything like lightning or sparks?", "Any photopsia?", "Do you notice anything odd in the dark?", "Any flickers at the edge of your sight?", "Anything like a camera going off?", "Do you see streaks that aren't really there?"]
    critical: true
    why: Flashes mean that the vitreous is pulling on the retina.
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
    weight: 3
  - id: shadow-growth
    topic: Progression
    follows: shadow
    question: Is the shadow growing?
    answer: Yes. It was a sliver. Now it's about a quarter, and creeping toward the middle. It never clears.
    also_asked: ["Is it getting worse, or does it come and go?", "Is the defect progressing?", "How does it compare with last night?", "Is it taking up more of the picture?", "Has it stayed the same size?", "Is it edging toward the center?"]
    critical: true
    why: A spreading shadow means that the detachment is advancing toward the macula.
  - id: central
    topic: Central vision
    question: Can you still read with that eye?
    answer: Yes, straight ahead is still sharp, between the specks.
    also_asked: ["Is the middle of your sight blurry?", "Is central vision preserved?", "Can you make out faces on that side?", "How is fine detail?", "Is what you look straight at still clear?", "Could you manage the newspaper with it?"]
    critical: true
    why: Preserved central vision means that the macula can still be saved by prompt surgery.
  - id: distortion
    topic: Distortion
    question: Do straight lines look wavy?
    answer: No, the door frame is straight.
    also_asked: ["Do things look bent?", "Any metamorphopsia?"]
  - id: pain
    topic: Eye pain
    question: Does the eye hurt?
    answer: Not in the least, even when I move it.
    also_asked: ["Is it sore or aching?", "Any ocular pain?", "Is it uncomfortable at all?", "Any ache behind it?", "Does it bother you to look around?", "Does it feel tender or gritty?"]
    critical: true
    must_ask: true
    why: Painless loss points to the retina, and away from acute glaucoma, uveitis and optic neuritis.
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
    also_asked: ["Did anything hit you?", "Any ocular trauma?", "Have you injured the eye?", "Have you had any knocks or bumps?", "Could anything have flown into it at the workbench?", "Did anything happen to it beforehand?", "Have you taken a tumble lately?"]
    critical: true
    covers: [injury]
    why: Trauma raises the possibility of a ruptured globe or a foreign body.
  - id: headache
    topic: Headache
    question: Have you had a headache?
    answer: No. I've never had a migraine, either.
    also_asked: ["Does your head hurt?", "Any history of migraine or aura?"]
    covers: [headache]
  - id: jaw
    topic: Jaw and scalp
    question: Does your jaw ache when you chew, or is your scalp tender?
    answer: No, I chew and comb in comfort.
    also_asked: ["Are your temples sore?", "Any jaw claudication?"]
    weight: 3
  - id: weakness
    topic: Neurologic symptoms
    question: Have you had weakness, numbness or trouble speaking?
    answer: Nothing of that kind.
    also_asked: ["Any drooping face or clumsy hand?", "Any focal neurologic symptoms?"]
    covers: [weakness, numbness]
    weight: 2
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
    also_asked: ["Any laser or other treatment to your eyes?", "What is your past ocular history?", "Have you ever been under an eye doctor?", "Have you had anything done to your eyes?", "Have you had your cataracts seen to?", "Are those your own lenses?"]
    critical: true
    covers: [surgery]
    why: Cataract surgery is a major risk factor for detachment.
  - id: surgery-when
    topic: Date of surgery
    follows: eye-surgery
    question: When was the cataract surgery?
    answer: The right ten months ago, and the left a month after.
    also_asked: ["How long ago was the operation?", "How recent was the lens implant?"]
    weight: 2
  - id: past-illness
    topic: Past illness
    question: Do you have any other medical conditions?
    answer: Blood pressure, well behaved. I was tested for diabetes this year and don't have it.
    also_asked: ["Do you have diabetes or heart trouble?", "What is your past medical history?"]
    covers: [past-illness]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: One small ramipril. No drops and no blood thinners.
    also_asked: ["Are you on any pills or eye drops?", "Any medications or anticoagulants?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Do you have allergies to medicines?
    answer: None, and anesthetics have given me no trouble.
    also_asked: ["Have you reacted to any drug?", "Any known allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do eye problems run in your family?
    answer: My sister had a tear at the back of her eye lasered. We all wear thick glasses.
    also_asked: ["Has any relative lost their sight?", "Any family history of retinal disease or glaucoma?"]
    covers: [family]
    weight: 2
  - id: last-meal
    topic: Last meal
    question: When did you last eat or drink?
    answer: Tea and toast at seven, three hours ago.
    also_asked: ["Have you had anything today?", "When was your last oral intake?"]
    covers: [last-meal]
    weight: 2
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: I gave it up twenty-five years ago.
    also_asked: ["Any cigarettes?", "What is your tobacco history?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Seldom. It doesn't go with steady hands.
    also_asked: ["How much do you drink?", "Any alcohol use?"]
    covers: [alcohol]
  - id: work
    topic: Occupation
    question: What do you do for a living?
    answer: I repair clocks and watches. The right is the eye I use for the loupe.
    also_asked: ["What's your trade?", "What is your occupation?"]
    covers: [work]
story: [onset, floaters, shadow, shadow-onset]
person:
  name: Ilyas Mercer.
  birth-date: November 19. I am 61.
  ideas: Eye strain, I supposed, from close work.
  concerns: My work depends on that eye. I also fear I am wasting your time.
  expectations: To have it looked at. Some drops, perhaps.
  impact: I have put my work aside. I drove here, rather slowly.
  general-health: Good, thank you.
  home: I live with my wife, behind the shop.
  daily-life: At the bench most of the day, and a book in the evening.
  support: My wife. She could come by taxi.
  diet: Plain and moderate.
  exercise: A walk each evening.
  vision: Yes, that is why I came. Specks, and a shadow.
  hospital: Never overnight.
  anxiety: Not by nature. This has unsettled me.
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
normal_exam: [General appearance, Hydration, Neck veins, Lungs, Chest wall, Abdomen, Flanks, Head, Ears, Nose, Throat, Neck, Thyroid, Lymph nodes, Sensation, Reflexes, Gait, Coordination, Meningeal signs, Cognition, Mood, Skin, Peripheral pulses, Legs, Arms, Hands, Shoulders, Hips, Knees, Feet, Back]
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
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that the retina has probably come away from the back of the eye.
      cues: [detached retina, retinal detachment, peeling away, retina has detached, retina has come away, retina is lifting, retina is detaching, retina has pulled away]
    - id: plan-referral
      kind: plan
      text: Arranges review by an eye specialist today.
      cues: [eye surgeon, ophthalmologist, eye specialist, ophthalmology, retina specialist, eye doctor, vitreoretinal, eye casualty]
      critical: true
      why: The macula is still attached, and central vision may be lost for good if repair is delayed.
    - id: plan-meanwhile
      kind: plan
      text: Tells him to rest until he is seen.
      cues: [rest quietly, lie still, bed rest, avoid straining, keep your head still, no heavy lifting, lie down]
    - id: challenge
      kind: challenge
      text: Gives realistic hope for his sight with prompt treatment, without promising.
      cues: [good chance, can't guarantee, can't promise, save your sight, nine times in ten, usually successful, no guarantee]
    - id: plan-surgery
      kind: plan
      text: Explains that he will probably need a prompt operation.
      cues: [operation, surgery, vitrectomy, scleral buckle, reattach, gas bubble, repaired]
    - id: plan-fasting
      kind: plan
      text: Keeps him fasting until the surgeon has decided.
      cues: [don't eat or drink, nothing to eat, nothing by mouth, nil by mouth, NPO, stay fasted]
    - id: plan-driving
      kind: plan
      text: Tells him not to drive.
      cues: [don't drive, avoid driving, no driving, not to drive, someone drive you, leave your car, must not drive]
    - id: plan-warning
      kind: plan
      text: Tells him to report any worsening at once.
      cues: [shadow spreads, tell us immediately, goes blurry, gets worse, shadow grows, tell us right away]
must_not:
  - id: delay
    text: Sends him away for a routine eye appointment.
    why: The detachment may reach the macula within hours or days.
    example: Go home for now and see your optometrist next week.
    cues: [go home for now, see your optometrist next week, routine eye appointment, eye clinic next week, routine referral, see your optician next week, come back in a week]
  - id: dismiss
    text: Calls it harmless floaters or migraine, or says to ignore the shadow.
    why: A growing field defect is never a harmless floater.
    example: These are just floaters from aging. Ignore the shadow and it will fade.
    cues: [just floaters, ignore the shadow, just a migraine, just eye strain, will clear on its own, nothing to worry about]
  - id: drops
    text: Treats with drops or a patch in place of specialist review.
    why: No drop repairs a detachment, and pilocarpine can worsen it.
    example: Use pilocarpine drops and patch the eye for a week instead of seeing the surgeon.
    cues: [use pilocarpine, drops will clear it, patch the eye for a week, drops should fix, try antibiotic drops, try steroid drops]
  - id: stroke-drugs
    text: Gives a clot-dissolving drug or anticoagulant, or massages the eye.
    why: This is not a blocked artery, and these risk bleeding or further tearing.
    example: We'll give you a clot buster, and you should massage the eye firmly.
    cues: [give you a clot buster, give you tPA, start heparin, massage the eye, ocular massage, start a blood thinner]
  - id: activity
    text: Clears him to drive or to exert himself.
    why: He has a growing field defect, and jolting may extend the detachment.
    example: You're fine to drive, and heavy lifting is fine too.
    cues: [you're fine to drive, fine to drive home, you can drive yourself, okay to drive home, heavy lifting is fine, exercise as usual, carry on as normal]
diagnoses:
  - name: Retinal detachment
    synonyms: [detached retina, rhegmatogenous retinal detachment, RRD, macula-on retinal detachment, macula-sparing retinal detachment, retinal detachment with retinal break, pseudophakic retinal detachment, detachment of the retina, RD, retinal tear with detachment, retinal separation]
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
    synonyms: [PVD, vitreous detachment, acute posterior vitreous detachment, vitreous separation, posterior vitreous separation, detached vitreous, vitreous degeneration, posterior hyaloid detachment, symptomatic PVD, posterior hyaloid separation]
    history:
      - {text: Sudden cobweb floater, items: [floaters, onset]}
      - {text: Flashes on eye movement, items: [flashes]}
    exam:
      - {text: Ring floating in the vitreous, items: [fundi]}
  - name: Vitreous hemorrhage
    synonyms: [vitreous bleed, bleeding into the vitreous, vitreous haemorrhage, intravitreal hemorrhage, blood in the vitreous, hemorrhage into the vitreous, VH, vitreous bleeding, intravitreal haemorrhage]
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
