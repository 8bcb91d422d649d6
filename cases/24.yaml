format: 2
id: "24"
title: A spell of clumsiness and slurred speech
specialty: Emergency medicine
setting: emergency
tags: [neurologic, older-adult]
patient:
  name: Lyle Nakashima
  age: 68
  sex: male
  notes: >-
    Genial, with his jacket already back on. He feels fine and has an orchard to run. He has told
    no one about the trouble with his eye, or that he let a prescription lapse, but owns up if asked.
doorway:
  scenario: Lyle Nakashima, a 68-year-old man, comes to the emergency department after a spell of a clumsy hand and slurred speech, which has passed.
  vitals:
    Temperature: 36.6 °C (97.9 °F)
    Heart rate: 76/min, regular
    Respiratory rate: 15/min
    Blood pressure: 164/92 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history of the spell.
    - Say what you would examine and why.
    - Advise him on what should happen next.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What happened today?
    answer: My hand quit on me at breakfast and I sounded drunk. It's all over now, but Marge had the car started.
    also_asked: ["What brings you to the emergency room?", "Describe the episode for me."]
  - id: onset
    topic: Time of onset
    question: What time did it start?
    answer: Ten past seven, about two hours ago. The farm report had just come on, and I was fine until then.
    also_asked: ["When did this happen?", "When were you last known well?", "When did you last feel like yourself?", "How long ago was breakfast interrupted?", "Roughly when did you first notice something was off?", "Were you all right when you got up?"]
    critical: true
    must_ask: true
    why: The time last known well decides what treatment is possible if a deficit remains or returns.
  - id: speed
    topic: Speed of onset
    follows: onset
    question: Did it come on all at once?
    answer: Like a fuse blowing. Hand and mouth together.
    also_asked: ["Did it creep or spread?", "Was it sudden or gradual?"]
  - id: duration
    topic: Duration
    question: How long did it last?
    answer: Twenty-five minutes by the stove clock.
    also_asked: ["How soon did it wear off?", "What was the duration of the symptoms?", "How long before it passed off?", "Was it minutes or hours?", "When did things start coming back?", "How long were you like that?"]
    critical: true
    why: Minutes of focal loss fit a transient ischemic attack, and the length helps to grade the risk.
  - id: recovery
    topic: Recovery
    follows: duration
    question: Are you completely back to normal?
    answer: A hundred percent. I did up these buttons myself.
    also_asked: ["Is anything still not right?", "Any residual deficit?", "Has it all resolved?", "Do you feel like your old self now?", "Is anything lingering?", "How are the hand and the talking now?", "Would your wife say you are right as rain?"]
    critical: true
    why: Any remaining deficit makes this a stroke, and may call for reperfusion.
  - id: side
    topic: Side
    question: Which hand was affected?
    answer: The right, my good one.
    also_asked: ["Was it the left or the right?", "Which side were the symptoms on?"]
    weight: 2
  - id: weakness
    topic: Weakness
    question: Was the arm weak?
    answer: The spoon fell right out of my fingers, and the arm was heavy as a wet rope.
    also_asked: ["Could you grip things?", "Was there loss of power in the hand?"]
    covers: [weakness]
  - id: face
    topic: Face
    question: Did your face droop?
    answer: Marge says the right corner of my mouth hung down.
    also_asked: ["Was your smile crooked?", "Any facial asymmetry?"]
  - id: speech
    topic: Speech
    question: What was wrong with your speech?
    answer: Mushy. I knew the words and I understood her fine.
    also_asked: ["Could you find your words?", "Was it dysarthria or aphasia?"]
  - id: walking
    topic: Walking
    question: Could you walk normally?
    answer: Yes, I walked to the sofa straight enough.
    also_asked: ["Were your legs or balance affected?", "Any ataxia?"]
  - id: numbness
    topic: Sensation
    question: Did you have numbness or tingling?
    answer: The fingers felt a bit dead. No tingling.
    also_asked: ["Any pins and needles?", "Any sensory loss?"]
    covers: [numbness]
  - id: vision
    topic: Vision
    question: Have you had any trouble with your vision?
    answer: Not today. Ten days ago my left eye grayed out from the top down, for three minutes. It didn't hurt, so I kept it to myself.
    also_asked: ["Ever lost sight in one eye?", "Any visual loss or double vision?", "Have your eyes played any tricks on you lately?", "Has a shade or curtain ever seemed to come down?", "Has anything gone dim, even for a moment?", "How has your eyesight been these past few weeks?"]
    critical: true
    covers: [vision]
    why: Brief blindness in the left eye is an earlier attack, and points to the left carotid artery.
  - id: earlier
    topic: Earlier spells
    question: Has your hand or speech ever gone like this before?
    answer: No, that was a first.
    also_asked: ["Have you had the same thing in the past?", "Any previous stroke?"]
  - id: headache
    topic: Headache
    question: Did you have a headache?
    answer: No. I'm not a headache person.
    also_asked: ["Any pain in your head or temples?", "Any history of migraine?"]
    covers: [headache]
    weight: 2
  - id: vertigo
    topic: Vertigo
    question: Were you dizzy?
    answer: No, the kitchen stayed put.
    also_asked: ["Did the room spin?", "Any vertigo?"]
    covers: [dizziness]
  - id: awareness
    topic: Consciousness
    question: Did you pass out or get confused?
    answer: No, I was there for all of it.
    also_asked: ["Do you remember everything?", "Any loss of consciousness?"]
    covers: [fainting, confusion]
  - id: jerking
    topic: Seizure features
    question: Was there any jerking or twitching?
    answer: None. It just lay there.
    also_asked: ["Did you shake or bite your tongue?", "Any seizure activity?"]
    covers: [seizures]
    weight: 2
  - id: palpitations
    topic: Heart symptoms
    question: Have you had palpitations or chest pain?
    answer: Never a peep out of my heart.
    also_asked: ["Does your heart flutter?", "Any irregular heartbeat?", "Do you ever notice your heartbeat?", "Any thumping or skipped beats?", "Has anyone said your pulse is uneven?", "Has your ticker given you any bother?"]
    critical: true
    covers: [palpitations, chest-pain]
    why: Atrial fibrillation would change prevention from antiplatelets to an anticoagulant.
  - id: injury
    topic: Injury
    question: Have you hurt your head or neck lately?
    answer: No, I've stayed on my ladders this year.
    also_asked: ["Any falls or knocks?", "Any recent trauma or neck pain?"]
    covers: [injury]
  - id: past-illness
    topic: Past illness
    question: What conditions are you treated for?
    answer: Blood pressure, cholesterol, and diabetes for eight years.
    also_asked: ["Any health problems?", "What is your past medical history?"]
    covers: [past-illness]
    weight: 2
  - id: sugar
    topic: Blood sugar
    follows: past-illness
    question: Did you check your blood sugar during the spell?
    answer: No. I'd only had two bites of oatmeal, but I wasn't sweaty or shaky.
    also_asked: ["Could your sugar have been low?", "Any hypoglycemic symptoms?"]
    weight: 3
  - id: medicines
    topic: Medicines
    question: What medicines are you prescribed?
    answer: Metformin, glipizide, losartan and atorvastatin.
    also_asked: ["Which pills do you take?", "What are your current medications?"]
    covers: [medicines]
    weight: 2
  - id: adherence
    topic: Missed doses
    follows: medicines
    question: Do you take them every day?
    answer: Mostly. The cholesterol one ran out last harvest and I never refilled it.
    also_asked: ["Do you ever skip your pills?", "How is your adherence?"]
    weight: 3
  - id: thinners
    topic: Blood thinners
    question: Do you take aspirin or a blood thinner?
    answer: No, neither.
    also_asked: ["Anything to thin the blood?", "Any anticoagulants or antiplatelets?", "Do you take anything to prevent clots?", "Are you on warfarin, Eliquis or the like?", "Do any of your tablets come with a warning about bleeding?", "Has anyone put you on a little daily pill for the circulation?"]
    critical: true
    why: A blood thinner raises the chance of a brain bleed and changes what can safely be given.
  - id: bleeding
    topic: Bleeding
    question: Have you ever had serious bleeding?
    answer: Only where pruning shears were involved. No ulcers.
    also_asked: ["Any stomach ulcers or black stools?", "Any history of hemorrhage?"]
    covers: [bleeding]
    weight: 3
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Yellow jackets. No medicines or X-ray dye.
    also_asked: ["Any bad reactions to drugs?", "Any contrast allergy?"]
    covers: [allergies]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Half a pack a day, since the Navy. Call it forty-five years.
    also_asked: ["How many cigarettes a day?", "What is your tobacco history?"]
    covers: [smoking]
    weight: 1
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: A beer with Saturday supper. Not at breakfast, whatever I sounded like.
    also_asked: ["Had you been drinking?", "What is your usual alcohol intake?"]
    covers: [alcohol]
  - id: family
    topic: Family history
    question: Have strokes or heart attacks run in your family?
    answer: My older brother had a stroke at seventy. He's not spoken since.
    also_asked: ["How is your family's health?", "Any family history of vascular disease?"]
    covers: [family]
  - id: work
    topic: Occupation
    question: Are you still working?
    answer: Sixty acres of pears. I'm on a tractor or in the truck most of the day.
    also_asked: ["What do you do for a living?", "Does your occupation involve driving?"]
    covers: [work]
story: [weakness, face, speech]
person:
  name: Lyle Nakashima. Lyle is fine.
  birth-date: October 2. I'm 68.
  ideas: I figure I slept on the arm funny. Marge thinks it was a stroke.
  concerns: I wouldn't want to end up unable to talk or work. But mostly it's the crew standing idle.
  expectations: A quick once-over, so Marge is satisfied and I can get back.
  impact: It's cost me a morning, is all.
  general-health: I work a full day. A few things the doctor gives me pills for.
  home: Marge and me, in the farmhouse.
  daily-life: Out in the trees by eight, books after supper. I do everything for myself.
  support: Marge, my wife. And I've a good foreman.
  diet: Meat and potatoes, and more pie than I'm supposed to.
  exercise: Up and down ladders. Nothing on purpose.
  last-meal: Two bites of oatmeal and some coffee, just after seven.
  sexual-history: Only Marge, these forty years.
exam:
  - id: neurologic
    system: Neurologic
    maneuver: Test limb power, drift, sensation, coordination and gait
    also_called: [neuro exam, motor exam, pronator drift, NIH stroke scale]
    finding: Full power with no drift. Normal sensation, finger movements, reflexes and gait. Both toes go down.
    reason: Any remaining deficit would make this a stroke and raise the question of reperfusion.
    critical: true
  - id: cranial-nerves
    system: Cranial nerves
    maneuver: Test the face, visual fields, eye movements and speech
    also_called: [facial symmetry, speech and language, visual fields]
    finding: Symmetric face, full fields and normal eye movements. Speech is clear, with normal naming and repetition.
    reason: Patients often overlook a slight droop, field loss or language error.
  - id: carotids
    system: Neck
    maneuver: Listen over the carotid arteries
    also_called: [carotid bruits, carotid auscultation, neck vessels]
    finding: A high-pitched bruit below the left angle of the jaw. None on the right.
    reason: Left eye and right hand symptoms both point to the left carotid artery.
    critical: true
  - id: heart
    system: Heart
    maneuver: Check the rhythm and listen for murmurs
    also_called: [cardiac exam, pulse, heart sounds]
    finding: Regular rhythm and no murmur.
    reason: Atrial fibrillation or valve disease can send clots to the brain.
  - id: eyes
    system: Eyes
    maneuver: Examine the fundi
    also_called: [fundoscopy, ophthalmoscopy, retina]
    finding: A bright yellow fleck at a fork of a left retinal arteriole. Normal discs.
    reason: An embolus may be visible in the retina.
  - id: lungs
    system: Lungs
    maneuver: Listen to the lungs
    also_called: [chest, breath sounds, respiratory exam]
    finding: Clear on both sides.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe his appearance and alertness
    also_called: [general look, orientation, level of consciousness]
    finding: Comfortable, fully oriented and not sweating.
    expected: false
normal_exam: [Hydration, Neck veins, Chest wall, Abdomen, Flanks, Head, Ears, Nose, Throat, Thyroid, Lymph nodes, Meningeal signs, Mood, Skin, Legs, Arms, Hands, Shoulders, Hips, Knees, Feet, Back]
challenge:
  question: I feel fine, and I've got a crew waiting. Can't I go home and do all this next week?
  sample_answer: >-
    I know that the orchard can't run itself, and it is your choice. But the risk of a full stroke is
    highest in the next two days, and treatment now cuts it a great deal. I strongly advise you to
    stay. Could someone else see to the crew?
closure:
  sample: >-
    Mr. Nakashima, I understand that it's hard to sit here when you feel well. I think you had a
    warning stroke, in which a small clot briefly blocked blood to part of the brain. It may have come
    from a narrowed artery in your neck. I'd like you to stay in the hospital. We need a brain scan
    now, pictures of the neck arteries and a heart tracing, and we'll check your blood sugar. If
    there's no bleeding, we'll start aspirin and a second drug against clots, and restart your
    cholesterol pill. The artery may need an operation. Please don't drive for now, and let us help
    with the smoking. Tell us instantly if anything returns. What are your questions?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that this was probably a brief loss of blood flow to the brain, and a warning of stroke.
      cues: [warning stroke, mini-stroke, TIA, transient ischemic attack, ministroke, warning sign of a stroke, briefly blocked, temporary blockage]
    - id: plan-imaging
      kind: plan
      text: Arranges brain imaging today.
      cues: [brain scan, CT, MRI, scan of your head, head scan, scan your brain, brain imaging]
      weight: 3
    - id: plan-prevention
      kind: plan
      text: Plans antiplatelet treatment once bleeding is excluded.
      cues: [aspirin, clopidogrel, antiplatelet, prevent clots, blood thinner, Plavix, drug against clots, ticagrelor]
    - id: challenge
      kind: challenge
      text: Advises him to stay, because the risk of stroke is highest in the first days.
      cues: [next two days, advise you to stay, risk is highest, 48 hours, high risk, first few days, could have a stroke, cannot wait]
    - id: plan-carotid
      kind: plan
      text: Arranges urgent imaging of the neck arteries.
      cues: [neck arteries, carotid, arteries in your neck, angiogram, CTA, neck ultrasound, Doppler]
    - id: plan-stay
      kind: plan
      text: Arranges emergency or specialist stroke assessment today, whether or not he is admitted.
      cues: [stay in the hospital, admit, stroke team, stroke unit, keep you in, advise you to stay, neurologist today, stay in hospital, stroke specialist today, TIA clinic today, stroke doctor today]
      critical: true
      why: After two attacks in ten days, his risk of a disabling stroke is highest now.
    - id: plan-ecg
      kind: plan
      text: Checks his heart rhythm.
      cues: [heart tracing, ECG, EKG, electrocardiogram, heart monitor, heart rhythm, telemetry]
    - id: plan-statin
      kind: plan
      text: Restarts or intensifies his statin.
      cues: [cholesterol pill, statin, atorvastatin, cholesterol medicine, Lipitor, cholesterol tablet]
    - id: plan-driving
      kind: plan
      text: Tells him not to drive for now.
      cues: [don't drive, no driving, not to drive, avoid driving, stop driving, off the tractor, must not drive]
    - id: plan-smoking
      kind: plan
      text: Advises or offers help to stop smoking.
      cues: [help with the smoking, stop smoking, quit smoking, smoking cessation, nicotine patch, give up smoking]
    - id: plan-return
      kind: plan
      text: Tells him to get help at once if symptoms return.
      cues: [if anything returns, call 911, happens again, symptoms come back, symptoms return, tell us instantly]
must_not:
  - id: send-home
    text: Lets him go home with tests put off for days or weeks, without advising him to stay.
    why: The risk of stroke is highest in the next 48 hours.
    example: Since it has all cleared up, you can go home now and we'll book the scans next week.
    cues: [you can go home now, book the scans next week, next week is fine, fine to go home, tests can wait, see your doctor in a few weeks]
  - id: dismiss
    text: Says that the spell was harmless, or that he can wait out another one.
    why: A further spell may be a stroke, for which treatment depends on minutes.
    example: It was just a pinched nerve. If it comes back, lie down and wait for it to pass.
    cues: [just a pinched nerve, nothing to worry about, wait for it to pass, sleep it off, just a funny turn, it was harmless]
  - id: lysis
    text: Gives a clot-dissolving drug or full anticoagulation for a spell that has resolved.
    why: With no deficit or known atrial fibrillation, he would risk a brain bleed for no gain.
    example: We'll give you a clot buster right now, before the scan, just in case.
    cues: [give you a clot buster right now, give you a clot buster now, give you tPA now, give you alteplase now, give you tenecteplase now, start warfarin today, start a heparin drip, start thrombolysis now]
  - id: drop-pressure
    text: Lowers his blood pressure rapidly.
    why: A sudden fall beyond a tight carotid narrowing can cause a stroke.
    example: I'll give you nifedipine under the tongue to get your pressure under 120 within the hour.
    cues: [nifedipine under the tongue, sublingual nifedipine, under 120 within the hour, drop your pressure fast, IV labetalol now, lower your blood pressure quickly]
  - id: drive
    text: Clears him to drive, or to work on the tractor or ladders, right away.
    why: Another attack at the wheel or at a height could kill him or others.
    example: You're fine to drive, and you can get back on the tractor this afternoon.
    cues: [you're fine to drive, fine to drive today, you can drive today, okay to drive today, tractor this afternoon, drive yourself home, keep driving as usual]
diagnoses:
  - name: Transient ischemic attack
    synonyms: [TIA, mini-stroke, transient cerebral ischemia, transient ischaemic attack, transient cerebral ischemic attack, carotid TIA, hemispheric TIA, anterior circulation TIA, warning stroke, ministroke, TIA due to carotid stenosis]
    history:
      - {text: Sudden right hand weakness, items: [weakness, side, speed]}
      - {text: Full recovery in 25 minutes, items: [duration, recovery]}
      - {text: Recent transient loss of vision in the left eye, items: [vision]}
      - {text: Vascular risk factors, items: [past-illness, smoking]}
    exam:
      - {text: Left carotid bruit, items: [carotids]}
      - {text: Normal neurologic examination, items: [neurologic, cranial-nerves]}
  - name: Ischemic stroke
    synonyms: [stroke, minor stroke, lacunar stroke, cerebral infarction, CVA, ischaemic stroke, acute ischemic stroke, cerebrovascular accident, embolic stroke, brain infarct, middle cerebral artery stroke, hemisphere infarct, lacunar infarct, MCA infarct]
    history:
      - {text: Facial droop, items: [face]}
      - {text: Slurred speech, items: [speech, complaint, doorway]}
    exam:
      - {text: High blood pressure, items: [doorway]}
  - name: Hypoglycemia
    synonyms: [low blood sugar, hypoglycemic episode, hypoglycaemia, low blood glucose, sulfonylurea-induced hypoglycemia, drug-induced hypoglycemia, neuroglycopenia, diabetic hypoglycemia, glipizide-induced hypoglycemia]
    history:
      - {text: Takes glipizide, items: [medicines]}
      - {text: Had barely eaten, items: [sugar]}
other_diagnoses:
  - {name: Carotid artery stenosis, synonyms: [carotid stenosis]}
  - {name: Focal seizure, synonyms: [partial seizure, seizure, Todd paralysis]}
  - {name: Subdural hematoma, synonyms: [SDH]}
  - {name: Intracerebral hemorrhage, synonyms: [hemorrhagic stroke, ICH]}
  - {name: Migraine with aura, synonyms: [hemiplegic migraine]}
tests:
  - {id: glucose, name: Blood glucose, also_called: [fingerstick, blood sugar], result: "146 mg/dL."}
  - {id: ct, name: CT of the head, also_called: [head CT, brain CT], result: "No hemorrhage, mass or early infarct."}
  - {id: cta, name: CT angiogram of the head and neck, also_called: [CTA, carotid imaging], result: "Ulcerated plaque narrows the left internal carotid by 80%. The right is narrowed by 30%. No intracranial occlusion."}
  - {id: mri, name: MRI of the brain, also_called: [diffusion-weighted MRI], result: "No restricted diffusion. Mild small vessel change."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm at 74/min, with left ventricular hypertrophy by voltage."}
  - {id: lipids, name: Lipid panel, also_called: [cholesterol], result: "LDL 158 mg/dL, HDL 37 mg/dL, triglycerides 190 mg/dL."}
  - {id: cbc, name: Blood count and clotting, also_called: [CBC, INR], result: "Hemoglobin 15.1 g/dL, platelets 238,000/µL, INR 1.0."}
