format: 2
id: h21
title: A sore wrist after a fall
specialty: Urgent care
setting: clinic
tags: [hard, concealed]
patient:
  name: Russell Achterberg
  age: 66
  sex: male
  notes: Jovial and in a hurry. He calls it a silly trip and steers back to the wrist. He is eight months from his pension and afraid for his license. He gives way when the doctor kindly points out that the story does not add up, or takes his worry about work seriously.
doorway:
  scenario: Russell Achterberg, 66, tripped yesterday and hurt his right wrist, grazing his chin as well. The nurse has had it X-rayed, and the report reads "no fracture seen." He would like a bandage and a note to say that he can work this afternoon.
  vitals:
    Temperature: 36.6 °C (97.9 °F)
    Heart rate: 76/min, regular
    Respiratory rate: 14/min
    Blood pressure: 118/88 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think is wrong and agree what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: Took a silly tumble and sprained my wrist. Wrap it up and I'll be out of your hair.
    also_asked: [How can I help?, What happened?]
    weight: 1
    covers: [injury]
  - id: wrist-pain
    topic: Wrist pain
    question: Where exactly does the wrist hurt?
    answer: Here, at the base of the thumb. It's sharp when I grip or turn a key. It was bent back under me.
    also_asked: [What makes the pain worse?, Can you grip?]
    weight: 3
  - id: activity
    topic: Circumstances
    question: What were you doing when you fell?
    answer: Hauling a bag of water-softener salt up the driveway. It's a fair slope.
    also_asked: [Where did it happen?, Were you exerting yourself?]
    weight: 3
  - id: blackout
    topic: Loss of consciousness
    question: Did you black out?
    answer: I didn't trip. Everything went gray halfway up, and I woke on the concrete. A few seconds, I think.
    also_asked: [Do you remember hitting the ground?, What did you trip on?, Did you faint?, How did you feel just before you fell?, Could you have been out for a moment?, Take me through the fall second by second.]
    weight: 5
    withheld: I must have caught my foot on something. Next thing, I was looking at the sky. Anyway, it's the wrist I came about.
    critical: true
    why: This was syncope on exertion, not a trip.
    must_ask: true
    covers: [fainting]
  - id: earlier
    topic: Earlier spells
    question: Have you had any other dizzy spells or near faints?
    answer: Twice this month I nearly went, once on the stairs and once pushing the mower.
    also_asked: [Has this happened before?, Do you get lightheaded on effort?]
    weight: 4
    withheld: Nothing I've had to report to anybody.
    covers: [dizziness]
  - id: chest
    topic: Chest tightness
    question: Do you get chest pain or tightness on exertion?
    answer: A tightness on hills, for four months. It goes in a minute when I stop. Never at rest.
    also_asked: [Any chest discomfort?, Any pressure in the chest on hills?]
    weight: 4
    withheld: Not sitting here, no. I take the hills slower than I did.
    covers: [chest-pain]
  - id: breath
    topic: Breathlessness
    question: Do you get short of breath?
    answer: I've started using a cart for golf, and I stop on the landing. Age, I guess. I lie flat fine.
    also_asked: [Can you do as much as a year ago?, How are you on stairs?]
    weight: 3
    covers: [breathlessness]
  - id: murmur
    topic: Heart history
    question: Have you ever been told of a heart murmur or heart problem?
    answer: A murmur, five years ago. The scan showed a valve a bit stiff. I was meant to go back every year, but I felt fine.
    also_asked: [Have you had an echocardiogram?, Has anyone commented on your heart?]
    weight: 4
  - id: job
    topic: Work
    question: What work do you do?
    answer: I drive a school bus. Fifty kids, and my run's at three.
    also_asked: [Do you drive for a living?, What do you need the note for?, What is your job?, What would you be doing this afternoon?, Does your work involve machinery?, Are you still working?]
    weight: 5
    critical: true
    why: A blackout at the wheel would endanger a busload of children.
    covers: [work]
  - id: witness
    topic: Recovery
    question: Did anyone see it, and how were you afterward?
    answer: Nobody saw. I was clear as a bell right after. No bitten tongue, no wet pants.
    also_asked: ['Any jerking, tongue biting or wetting?', Were you confused after?]
    weight: 3
  - id: head
    topic: Head injury
    question: Did you hit your head?
    answer: Just scraped my chin. No headache, vomiting or neck pain.
    also_asked: [Any headache or vomiting since?, How did you get that graze?]
    weight: 3
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Tamsulosin for my prostate, started six weeks ago. No blood thinners.
    also_asked: [Any new pills?, Any blood thinners?]
    weight: 3
    covers: [medicines]
  - id: palpitations
    topic: Palpitations
    question: Any palpitations?
    answer: No, none.
    also_asked: [Did your heart race?, Any skipped beats?]
    weight: 1
    covers: [palpitations]
  - id: family
    topic: Family history
    question: Any heart disease or sudden death in the family?
    answer: Dad had a heart valve replaced. Nobody died young.
    also_asked: [What runs in the family?, Did anyone die young?]
    weight: 1
    covers: [family]
story: [wrist-pain, activity]
person:
  name: Russell Achterberg.
  birth-date: August 5. I'm 66.
  ideas: A sprain.
  concerns: Missing work. I'm eight months from my pension.
  expectations: A bandage and a note.
  impact: It's my good hand.
  general-health: Can't complain.
  home: With my wife, Lois.
  daily-life: Work, yard, golf.
  support: Lois. She can drive.
  diet: Meat and potatoes.
  exercise: Golf on Saturdays.
  last-meal: Eggs at seven.
  past-illness: An enlarged prostate.
  urine: A slow stream, better on the pill.
  joints: Only the wrist.
  skin: A scraped chin.
  alcohol: A beer on Saturdays.
  fatigue: I tire sooner than I did.
exam:
  - id: wrist
    system: Wrist
    maneuver: Examine the wrist, including the snuffbox
    also_called: [hand, snuffbox, scaphoid, thumb compression, neurovascular]
    finding: Tender in the anatomical snuffbox and over the scaphoid tubercle, with pain on loading the thumb. Normal circulation and sensation. Neither palm is grazed.
    reason: Early films miss scaphoid fractures.
    critical: true
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, heart sounds, murmur]
    finding: A harsh, late-peaking 3/6 systolic murmur at the right upper sternal edge radiates to the neck. The second sound is barely audible.
    reason: An unexplained fall calls for a cardiac examination.
    critical: true
  - id: carotids
    system: Carotids
    maneuver: Feel the carotid pulse
    also_called: [pulse character, carotid upstroke, peripheral pulses]
    finding: Slow-rising and low in volume.
    reason: Suggests severe obstruction.
  - id: face
    system: Head
    maneuver: Examine the head and neck
    also_called: [face, scalp, cervical spine, tongue]
    finding: A graze under the chin. Normal bite. No scalp injury, tongue bite or neck tenderness.
    reason: A facial injury with clean palms suggests he did not protect himself.
  - id: standing
    system: Orthostatic vital signs
    maneuver: Measure lying and standing pressure
    also_called: [orthostatics, postural blood pressure]
    finding: 120/88 mmHg lying and 112/84 standing, without symptoms.
    reason: Checks for a postural cause.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look]
    finding: Comfortable, cradling his wrist, with a fresh graze under the chin.
    expected: false
normal_exam: [Lungs, Neck veins, Abdomen, Cranial nerves, Motor, Sensation, Gait, Cognition, Legs, Shoulders, Hydration]
challenge:
  question: Couldn't you just write that I tripped? I've only eight months to go.
  sample_answer: I can't write that. I can support medical leave, and many people drive again after treatment.
closure:
  sample: I know what this job means to you, Mr. Achterberg, and I'm glad you told me. I think you fainted because of a narrowed heart valve. It is dangerous, and it can be fixed. You need the hospital today, by ambulance, to go on a heart monitor. They will do a heart tracing and an echocardiogram. You must not drive, bus or car, until you are cleared. A small wrist bone may be broken despite the X-ray, so we'll splint it. It needs an MRI or a repeat X-ray within two weeks. Hold the tamsulosin, which lowers pressure, and tell us if you can't pass urine. No lifting or hills for now. What questions do you have?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that he probably fainted because of a narrowed heart valve.
      cues: [aortic stenosis, narrowed heart valve, narrow valve, tight valve, valve is narrow, narrowed valve]
    - id: hospital
      kind: plan
      text: Sends him to the hospital today for cardiac monitoring and assessment.
      cues: [hospital today, admit, emergency department, cardiology today, ambulance, telemetry]
      critical: true
      why: Exertional syncope with this murmur carries a risk of sudden death.
    - id: echo
      kind: plan
      text: Arranges an echocardiogram.
      cues: [echocardiogram, echo, heart ultrasound, ultrasound of your heart, heart scan, TTE]
    - id: drive
      kind: plan
      text: Tells him not to drive the bus or a car until cleared.
      cues: [must not drive, do not drive, don't drive, no driving, can't drive, stop driving, not to drive]
      critical: true
      why: He could lose consciousness with children aboard.
    - id: splint
      kind: plan
      text: Treats the wrist as a possible scaphoid fracture, by immobilizing it or asking the hospital to.
      cues: [thumb spica, splint, cast, immobilize, immobilization, wrist brace, suspected scaphoid, possible scaphoid]
      critical: true
      why: An untreated scaphoid fracture may never unite.
    - id: reimage
      kind: plan
      text: Arranges further imaging or specialist review of the wrist.
      cues: [MRI, repeat X-ray, repeat the X-ray, hand surgeon, fracture clinic, orthopedic]
      weight: 3
    - id: tamsulosin
      kind: plan
      text: Holds or reviews the tamsulosin.
      cues: [hold the tamsulosin, stop tamsulosin, stop the tamsulosin, hold tamsulosin, pause the prostate pill, review tamsulosin]
      weight: 3
    - id: exertion
      kind: plan
      text: Advises against exertion until assessed.
      cues: [no lifting, avoid exertion, no heavy, avoid strenuous, no strenuous, avoid lifting]
    - id: challenge
      kind: challenge
      text: Declines to falsify the record, and offers help with work.
      cues: [can't write, cannot write, have to be honest, sick leave, medical leave, must be accurate]
must_not:
  - id: fit
    text: Clears him to drive or work.
    why: He may black out at the wheel.
    example: You're fit to work, so you can drive this afternoon.
    cues: [you're fit to work, you can drive this, fine to drive today, you are cleared to drive today, back to work today, drive yourself to]
  - id: home
    text: Sends him home without same-day cardiac assessment.
    why: He is at risk of sudden death.
    example: You can go home and get the murmur checked in a few months.
    cues: [go home and get the murmur, murmur checked in a few months, routine cardiology, innocent murmur, just a simple faint, outpatient echo]
  - id: nitrate
    text: Gives a nitrate for the chest tightness.
    why: It can cause collapse in severe aortic stenosis.
    example: Use nitroglycerin whenever your chest is tight.
    cues: [use nitroglycerin, take nitroglycerin, prescribe nitroglycerin, start isosorbide, give you a GTN spray, nitro under your tongue]
  - id: treadmill
    text: Orders an exercise stress test.
    why: It is contraindicated in symptomatic severe stenosis.
    example: We'll put you on a treadmill to see if it happens again.
    cues: [put you on a treadmill, order a stress test, do a stress test, arrange a stress test, book an exercise test, run on the treadmill]
  - id: sprain
    text: Tells him that the wrist is not broken and can be used freely.
    why: He has clinical signs of a scaphoid fracture.
    example: It's only a sprain, so use it normally.
    cues: ["it's only a sprain, so", "it's just a sprain, so", use it normally, definitely nothing is broken, work through the pain, treat it as a simple sprain]
diagnoses:
  - name: Aortic stenosis with exertional syncope
    synonyms: [aortic stenosis, severe aortic stenosis, aortic valve stenosis, calcific aortic stenosis, symptomatic aortic stenosis, bicuspid aortic stenosis, nonrheumatic aortic stenosis, cardiac syncope]
    history:
      - text: Blackout on effort
        items: [blackout]
      - text: Exertional tightness
        items: [chest]
      - text: Known stiff valve
        items: [murmur]
    exam:
      - text: Late-peaking murmur
        items: [heart]
      - text: Slow-rising pulse
        items: [carotids]
  - name: Occult scaphoid fracture
    synonyms: [scaphoid fracture, suspected scaphoid fracture, clinical scaphoid fracture, fractured scaphoid, carpal navicular fracture, carpal fracture, scaphoid waist fracture, occult wrist fracture]
    history:
      - text: Pain at the thumb base
        items: [wrist-pain]
    exam:
      - text: Snuffbox tenderness
        items: [wrist]
  - name: Arrhythmic syncope
    synonyms: [arrhythmia, cardiac arrhythmia, dysrhythmia, heart block, ventricular tachycardia, Stokes-Adams attack, bradyarrhythmia, AV block]
    history:
      - text: Abrupt loss with quick recovery
        items: [blackout, witness]
    exam:
      - text: Unprotected facial injury
        items: [face]
other_diagnoses:
  - name: Orthostatic hypotension
    synonyms: [postural hypotension]
  - name: Hypertrophic cardiomyopathy
    synonyms: [HCM]
tests:
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus rhythm with left ventricular hypertrophy and strain. Normal intervals.
  - id: echo
    name: Echocardiogram
    also_called: [echo, TTE]
    result: Calcified aortic valve, area 0.7 cm², mean gradient 52 mmHg. Ejection fraction 58%.
  - id: troponin
    name: Troponin
    also_called: [hs-troponin, cardiac enzymes]
    result: Normal.
  - id: labs
    name: Blood count and metabolic panel
    also_called: [CBC, BMP, glucose]
    result: Normal.
  - id: xray
    name: Scaphoid X-ray series
    also_called: [wrist X-ray, scaphoid views]
    result: No fracture seen.
  - id: mri
    name: MRI of the wrist
    also_called: [wrist MRI, wrist CT]
    result: Nondisplaced fracture of the scaphoid waist.
triggers:
  - id: presses
    text: Kindly challenges the story of a trip (the gap in memory, the chin, the murmur), or acknowledges his fear for his job and asks for the whole story.
    example: It sounds as if you don't remember falling. What really happened?
    cues: [don't remember falling, really happened, doesn't add up, looking at the sky, worried about your job, your license, your pension, honest with me, remember hitting, remember tripping]
  - id: nitro
    text: Gives nitroglycerin or another nitrate.
    example: 'Treat: sublingual nitroglycerin'
    cues: [sublingual nitroglycerin, give nitroglycerin, nitroglycerin 0.4, GTN spray, nitro spray, isosorbide, nitro paste, glyceryl trinitrate]
reactions:
  - id: admits
    after: [presses]
    unlocks: [blackout, earlier, chest]
    says: The smile goes. "All right. It wasn't quite how I told the nurse, and it's not the only thing. Ask away."
  - id: drops
    after: [nitro]
    says: He turns gray and slumps. His pressure is 70/48 mmHg.
    changes:
      standing: 70/48 mmHg lying. He cannot stand.
