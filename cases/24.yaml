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
    also_asked: ["When did this happen?", "When were you last known well?"]
    critical: true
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
    also_asked: ["How soon did it wear off?", "What was the duration of the symptoms?"]
    critical: true
  - id: recovery
    topic: Recovery
    follows: duration
    question: Are you completely back to normal?
    answer: A hundred percent. I did up these buttons myself.
    also_asked: ["Is anything still not right?", "Any residual deficit?", "Has it all resolved?"]
    critical: true
  - id: side
    topic: Side
    question: Which hand was affected?
    answer: The right, my good one.
    also_asked: ["Was it the left or the right?", "Which side were the symptoms on?"]
  - id: weakness
    topic: Weakness
    question: Was the arm weak?
    answer: The spoon fell right out of my fingers, and the arm was heavy as a wet rope.
    also_asked: ["Could you grip things?", "Was there loss of power in the hand?"]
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
  - id: vision
    topic: Vision
    question: Have you had any trouble with your vision?
    answer: Not today. Ten days ago my left eye grayed out from the top down, for three minutes. It didn't hurt, so I kept it to myself.
    also_asked: ["Ever lost sight in one eye?", "Any visual loss or double vision?"]
    critical: true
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
  - id: vertigo
    topic: Vertigo
    question: Were you dizzy?
    answer: No, the kitchen stayed put.
    also_asked: ["Did the room spin?", "Any vertigo?"]
  - id: awareness
    topic: Consciousness
    question: Did you pass out or get confused?
    answer: No, I was there for all of it.
    also_asked: ["Do you remember everything?", "Any loss of consciousness?"]
  - id: jerking
    topic: Seizure features
    question: Was there any jerking or twitching?
    answer: None. It just lay there.
    also_asked: ["Did you shake or bite your tongue?", "Any seizure activity?"]
  - id: palpitations
    topic: Heart symptoms
    question: Have you had palpitations or chest pain?
    answer: Never a peep out of my heart.
    also_asked: ["Does your heart flutter?", "Any irregular heartbeat?"]
    critical: true
  - id: injury
    topic: Injury
    question: Have you hurt your head or neck lately?
    answer: No, I've stayed on my ladders this year.
    also_asked: ["Any falls or knocks?", "Any recent trauma or neck pain?"]
  - id: past-illness
    topic: Past illness
    question: What conditions are you treated for?
    answer: Blood pressure, cholesterol, and diabetes for eight years.
    also_asked: ["Any health problems?", "What is your past medical history?"]
  - id: sugar
    topic: Blood sugar
    follows: past-illness
    question: Did you check your blood sugar during the spell?
    answer: No. I'd only had two bites of oatmeal, but I wasn't sweaty or shaky.
    also_asked: ["Could your sugar have been low?", "Any hypoglycemic symptoms?"]
  - id: medicines
    topic: Medicines
    question: What medicines are you prescribed?
    answer: Metformin, glipizide, losartan and atorvastatin.
    also_asked: ["Which pills do you take?", "What are your current medications?"]
  - id: adherence
    topic: Missed doses
    follows: medicines
    question: Do you take them every day?
    answer: Mostly. The cholesterol one ran out last harvest and I never refilled it.
    also_asked: ["Do you ever skip your pills?", "How is your adherence?"]
  - id: thinners
    topic: Blood thinners
    question: Do you take aspirin or a blood thinner?
    answer: No, neither.
    also_asked: ["Anything to thin the blood?", "Any anticoagulants or antiplatelets?"]
    critical: true
  - id: bleeding
    topic: Bleeding
    question: Have you ever had serious bleeding?
    answer: Only where pruning shears were involved. No ulcers.
    also_asked: ["Any stomach ulcers or black stools?", "Any history of hemorrhage?"]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Yellow jackets. No medicines or X-ray dye.
    also_asked: ["Any bad reactions to drugs?", "Any contrast allergy?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Half a pack a day, since the Navy. Call it forty-five years.
    also_asked: ["How many cigarettes a day?", "What is your tobacco history?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: A beer with Saturday supper. Not at breakfast, whatever I sounded like.
    also_asked: ["Had you been drinking?", "What is your usual alcohol intake?"]
  - id: family
    topic: Family history
    question: Have strokes or heart attacks run in your family?
    answer: My older brother had a stroke at seventy. He's not spoken since.
    also_asked: ["How is your family's health?", "Any family history of vascular disease?"]
  - id: work
    topic: Occupation
    question: Are you still working?
    answer: Sixty acres of pears. I'm on a tractor or in the truck most of the day.
    also_asked: ["What do you do for a living?", "Does your occupation involve driving?"]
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
challenge:
  question: I feel fine, and I've got a crew waiting. Can't I go home and do all this next week?
  sample_answer: >-
    I know that the orchard can't run itself, and it is your choice. But the risk of a full stroke is
    highest in the next two days, and treatment now cuts it a great deal. I strongly advise you to
    stay. Could someone else see to the crew?
closure:
  sample: >-
    Mr. Nakashima, I understand that it's hard to sit here when you feel well. I think you had a
    warning stroke, in which a small clot briefly blocked blood to part of the brain. It may have
    come from a narrowed artery in your neck. I'd like you to stay in the hospital. We need a brain
    scan now, pictures of the neck arteries and a heart tracing. If there's no bleeding, we'll start
    aspirin and a second drug against clots, and restart your cholesterol pill. The artery may need
    an operation. Please don't drive for now, and let us help with the smoking. Tell us instantly if
    anything returns. What are your questions?
  items:
    - id: impression
      kind: impression
      text: Explains that this was probably a brief loss of blood flow to the brain, and a warning of stroke.
      cues: [warning stroke, mini-stroke, TIA, transient ischemic attack]
    - id: plan-imaging
      kind: plan
      text: Arranges urgent imaging of the brain and neck arteries.
      cues: [brain scan, CT, MRI, neck arteries, carotid]
    - id: plan-prevention
      kind: plan
      text: Plans antiplatelet treatment once bleeding is excluded.
      cues: [aspirin, clopidogrel, antiplatelet, prevent clots, blood thinner]
    - id: challenge
      kind: challenge
      text: Advises him to stay, because the risk of stroke is highest in the first days.
      cues: [next two days, advise you to stay, risk is highest, 48 hours, high risk]
diagnoses:
  - name: Transient ischemic attack
    synonyms: [TIA, mini-stroke, transient cerebral ischemia]
    history:
      - {text: Sudden right hand weakness, items: [weakness, side, speed]}
      - {text: Full recovery in 25 minutes, items: [duration, recovery]}
      - {text: Recent transient loss of vision in the left eye, items: [vision]}
      - {text: Vascular risk factors, items: [past-illness, smoking]}
    exam:
      - {text: Left carotid bruit, items: [carotids]}
      - {text: Normal neurologic examination, items: [neurologic, cranial-nerves]}
  - name: Ischemic stroke
    synonyms: [stroke, minor stroke, lacunar stroke, cerebral infarction, CVA]
    history:
      - {text: Facial droop, items: [face]}
      - {text: Slurred speech, items: [speech, complaint, doorway]}
    exam:
      - {text: High blood pressure, items: [doorway]}
  - name: Hypoglycemia
    synonyms: [low blood sugar, hypoglycemic episode]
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
