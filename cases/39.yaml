id: "39"
title: Leg pain on walking
specialty: Family medicine
setting: clinic
tags: [cardiovascular]
patient:
  name: Ursula Thibodeaux
  age: 66
  sex: female
  notes: >-
    Dry-witted and independent, she measures distance in the houses she passes with her beagle. She braces
    for a lecture about cigarettes and warms up if she does not get one. She owns up to dropping a pill
    only if asked about cholesterol or about missed medicines.
doorway:
  scenario: Ursula Thibodeaux, a 66-year-old woman, comes to the clinic with pain in her leg when she walks.
  vitals:
    Temperature: 36.6 °C (97.9 °F)
    Heart rate: 74/min, regular
    Respiratory rate: 15/min
    Blood pressure: 152/82 mmHg
    Oxygen saturation: 96% on room air
  tasks:
    - Take a focused history.
    - Carry out the relevant examination.
    - Counsel her on the likely cause and its management.
    - Rank three diagnoses and support each.
history:
  - id: complaint
    topic: Presenting complaint
    question: What can I do for you today?
    answer: My leg gives out on me when I walk the dog. He's thirteen, and he's the one doing the waiting.
    also_asked: ["What brings you in?", "Tell me what the trouble is."]
  - id: onset
    topic: Onset
    question: When did you first get the leg pain?
    answer: Eight months back, or thereabouts. There was no one day.
    also_asked: ["How many months has this been a bother?", "Was the onset gradual?"]
  - id: site
    topic: Site
    question: Which part of the leg hurts?
    answer: The meat of the left calf. The right one mutters if I push on. Nothing in the thighs or backside.
    also_asked: ["Is it one leg or both?", "Where is the pain located?"]
  - id: character
    topic: Character
    question: What does the pain feel like?
    answer: Like a blood pressure cuff somebody forgot to let down. A six out of ten, if you want a number.
    also_asked: ["Is it an ache, a burn or a cramp?", "Describe its quality and severity."]
  - id: distance
    topic: Walking distance
    question: How far can you walk before it hurts?
    answer: Nine houses, so about two hundred yards. You could set a surveyor's stake by it.
    also_asked: ["Does it come at the same point each walk?", "What is your claudication distance?"]
    critical: true
  - id: progression
    topic: Progression
    follows: distance
    question: Has that distance been getting shorter?
    answer: Slowly. I used to make it twice as far before I had to stop.
    also_asked: ["Is it getting worse?", "Have the symptoms progressed?"]
  - id: hills
    topic: Aggravating factors
    question: Does anything bring the pain on sooner?
    answer: Hurrying, or the ramp up the levee. Downhill is easy.
    also_asked: ["Is it worse uphill?", "What aggravates it?"]
  - id: relief
    topic: Relief
    question: What makes the pain go away?
    answer: I stand still and admire somebody's hedge. In three minutes it's gone, and off we go.
    also_asked: ["Does stopping help?", "How quickly does rest relieve it?"]
    critical: true
  - id: posture
    topic: Posture
    question: Does leaning forward or sitting change the pain?
    answer: Not a bit. It comes just the same when I lean on a shopping cart, and standing in line never brings it on.
    also_asked: ["Is it easier pushing a shopping cart?", "Is the pain positional?", "Does bending forward ease it?"]
    critical: true
  - id: rest-pain
    topic: Pain at rest
    question: Do you get pain in your foot at rest or in bed?
    answer: No. Once I'm off it, it behaves, and I sleep right through.
    also_asked: ["Do you hang your leg out of bed at night?", "Any nocturnal rest pain?"]
    critical: true
  - id: sores
    topic: Wounds
    question: Do you have any sores on your feet that will not heal?
    answer: None. No black spots, either. I've been looking.
    also_asked: ["Any cuts or blisters on your toes?", "Any ulcers or gangrene?"]
    critical: true
  - id: cold-foot
    topic: Temperature and color
    question: Does either foot feel cold or change color?
    answer: The left runs colder. I wear one sock to bed. It's never gone suddenly white.
    also_asked: ["Are your feet chilly?", "Any pallor or coolness of the limb?"]
  - id: numbness
    topic: Nerve symptoms
    question: Do you have numbness or tingling in your legs?
    answer: No, I can feel every crumb on the kitchen floor.
    also_asked: ["Any pins and needles?", "Any paresthesia or leg weakness?"]
  - id: back-pain
    topic: Back pain
    question: Do you have back pain?
    answer: A low ache after I weed, for years now. It stays put.
    also_asked: ["Does your spine give you trouble?", "Any lumbar pain or sciatica?"]
  - id: joints
    topic: Joint pain
    question: Do your knees or hips hurt?
    answer: The left knee creaks and grumbles on stairs. That's a separate complaint.
    also_asked: ["Any arthritis?", "Any joint pain or stiffness?"]
  - id: swelling
    topic: Swelling
    question: Has the leg been swollen?
    answer: No, nor red. If anything it's the skinnier of the two.
    also_asked: ["Is the calf puffy or hot?", "Any edema?"]
  - id: clot-risk
    topic: Clot risk
    question: Have you had a long trip or been laid up recently?
    answer: Neither, and I've never had a clot.
    also_asked: ["Have you ever had a blood clot?", "Any recent immobility or surgery?"]
  - id: injury
    topic: Injury
    question: Did you injure the leg?
    answer: Not that I recall, and I would.
    also_asked: ["Could you have pulled a muscle?", "Any trauma?"]
  - id: chest
    topic: Heart symptoms
    question: Do you get chest pain or breathlessness when you exert yourself?
    answer: No, but then the leg stops me before anything else gets a turn.
    also_asked: ["Any tightness in your chest?", "Any angina or dyspnea?"]
    critical: true
  - id: stroke
    topic: Stroke symptoms
    question: Have you ever had a stroke or a brief loss of speech or sight?
    answer: No. Nobody has ever known me to lose my speech.
    also_asked: ["Any spells of a drooping face or a dead arm?", "Any TIA or amaurosis?"]
  - id: belly
    topic: Abdominal pain
    question: Do you get belly pain after meals?
    answer: No, I eat what I please.
    also_asked: ["Does your stomach hurt?", "Any postprandial abdominal pain?"]
  - id: past-illness
    topic: Medical history
    question: What medical conditions do you have?
    answer: Blood pressure, fifteen years. I had a hysterectomy in my forties. No ulcers or heart trouble.
    also_asked: ["Do you have hypertension?", "What is your past medical history?"]
  - id: diabetes
    topic: Diabetes
    question: Do you have diabetes?
    answer: They called it borderline three years ago, and I haven't gone back to see which side I fell on.
    also_asked: ["How is your blood sugar?", "Has your A1c been checked?"]
  - id: cholesterol
    topic: Cholesterol
    question: Do you have high cholesterol?
    answer: Yes. I had a pill for it, but I quit five months ago in case it was causing the leg. Made no difference.
    also_asked: ["Have you stopped or skipped any of your pills?", "Are you on a statin?"]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Amlodipine, five milligrams, with my coffee.
    also_asked: ["Which pills are you on?", "What is your current medication?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any drugs?
    answer: No. Aspirin and I get along fine.
    also_asked: ["Has a medicine ever made you break out?", "Any known allergies?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Here it comes. Yes, I do.
    also_asked: ["Are you a cigarette smoker?", "Do you use tobacco?"]
    critical: true
  - id: smoking-amount
    topic: Amount smoked
    follows: smoking
    question: How much have you smoked over the years?
    answer: A pack a day since I was twenty-two. You can do the arithmetic.
    also_asked: ["How many a day?", "What is your pack-year history?"]
  - id: quitting
    topic: Readiness to quit
    follows: smoking
    question: Have you thought about giving up smoking?
    answer: I lasted five weeks once, on gum and spite. I'd try again for a good enough reason.
    also_asked: ["Have you ever tried to quit?", "Are you interested in cessation?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: One old-fashioned on Sundays, and nothing that isn't sold in a store.
    also_asked: ["How many drinks in a week?", "Any alcohol or drug use?"]
  - id: family
    topic: Family history
    question: What illnesses have there been in your family?
    answer: Daddy's heart killed him at 54. My brother had diabetes and lost a leg below the knee.
    also_asked: ["Did your parents have heart trouble?", "Any family history of vascular disease?"]
  - id: home
    topic: Work and home
    question: Are you still working?
    answer: Retired from thirty years of dispatching school buses. It's me and the beagle now.
    also_asked: ["Who is at home with you?", "What was your occupation?"]
exam:
  - id: pulses
    system: Leg pulses
    maneuver: Feel the pulses from groin to foot and listen over the femoral arteries
    also_called: [peripheral vascular, peripheral pulses, pedal pulses, dorsalis pedis, femoral bruit]
    finding: Both femoral pulses are strong, with a bruit on the left. No pulse is felt at the left knee or foot. On the right they are faint.
    reason: The point at which the pulses vanish shows the level of a blockage.
    critical: true
  - id: feet
    system: Feet and skin
    maneuver: Inspect the feet and toe webs, feel their warmth and raise the legs
    also_called: [foot exam, capillary refill, Buerger test, extremities, skin]
    finding: The left foot is cooler, with shiny, hairless skin and refill of four seconds. It pales slightly when raised. No ulcers, swelling or calf tenderness.
    reason: Ulcers or dead tissue would mean a threatened limb.
    critical: true
  - id: heart
    system: Heart and carotids
    maneuver: Listen to the heart and over the carotid arteries
    also_called: [heart, cardiovascular, carotid bruits, heart sounds]
    finding: Regular rhythm with no murmur. No carotid bruit.
    reason: Disease in the leg arteries often comes with disease in the heart and neck.
  - id: aorta
    system: Abdomen
    maneuver: Palpate the aorta and listen for bruits
    also_called: [abdominal aorta, belly, abdominal bruits]
    finding: No expansile mass or bruit.
    reason: An older smoker with vascular symptoms may have an aneurysm.
  - id: nerves
    system: Neurologic
    maneuver: Test leg strength, reflexes and sensation and raise each straight leg
    also_called: [monofilament, reflexes, straight leg raise, sensation]
    finding: Normal strength, reflexes and monofilament sensation. Straight leg raising is painless.
    reason: Spinal stenosis and neuropathy also cause leg pain.
  - id: knees
    system: Knees and hips
    maneuver: Move the knees and hips
    also_called: [knee, hip, joints, musculoskeletal]
    finding: Crepitus in the left knee with full movement and no effusion. The hips are free.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Listen to her breathing
    also_called: [chest, respiratory, breath sounds]
    finding: Slightly distant breath sounds without wheeze.
    expected: false
challenge:
  question: Those walks are the best part of my day. Am I going to end up in a wheelchair?
  sample_answer: >-
    I can see how much they matter to you. Most people with symptoms like yours stay on their feet, and
    many walk farther with treatment. There is a real risk of it worsening, even of losing the leg, if
    you keep smoking, and quitting is the strongest way to lower the risk.
closure:
  sample: >-
    It's hard to have your walks cut short. I think the pain comes from narrowed arteries, so the calf
    runs short of blood when it works. We'll confirm it by comparing the blood pressure at your ankle
    and arm, and check your sugar and cholesterol. The same narrowing can cause heart attacks and
    strokes, so I'd like you back on the cholesterol pill, with low-dose aspirin and tighter blood
    pressure control. The best thing you can do is quit smoking, and I have better tools than gum. A
    supervised walking program will stretch your distance. Come in the same day for a foot sore or pain
    at rest, and call 911 if the leg turns cold and numb. What have I left unanswered?
  items:
    - id: impression
      kind: impression
      text: Explains that the leg is probably short of blood because its arteries have narrowed.
      cues: [narrowed arteries, peripheral artery disease, circulation, blocked artery, blood flow]
    - id: confirm
      kind: plan
      text: Arranges ankle pressures or an ultrasound of the arteries.
      cues: [pressure at your ankle, ankle-brachial, ABI, Doppler, ultrasound]
    - id: tobacco
      kind: plan
      text: Offers help to stop smoking.
      cues: [quit smoking, stop smoking, stopping smoking, nicotine patch, quitting]
    - id: treatment
      kind: plan
      text: Recommends walking exercise or medicines that protect the arteries.
      cues: [walking program, aspirin, statin, cholesterol pill, supervised exercise]
    - id: challenge
      kind: challenge
      text: Says that most people keep walking, and that she can lower her risk.
      cues: [stay on their feet, risk is low, unlikely to lose, lower the risk, walk farther, most people]
diagnoses:
  - name: Peripheral artery disease
    synonyms: [PAD, peripheral arterial disease, peripheral vascular disease, PVD, intermittent claudication, vascular claudication]
    history:
      - {text: Calf pain at a fixed walking distance, items: [distance, site]}
      - {text: Relieved by standing still, items: [relief]}
      - {text: Long smoking history, items: [smoking, smoking-amount]}
      - {text: Untreated high cholesterol, items: [cholesterol]}
    exam:
      - {text: No left popliteal or pedal pulses, items: [pulses]}
      - {text: Left femoral bruit, items: [pulses]}
      - {text: Cool hairless left foot, items: [feet]}
  - name: Lumbar spinal stenosis
    synonyms: [spinal stenosis, neurogenic claudication, pseudoclaudication]
    history:
      - {text: Leg pain brought on by walking, items: [complaint, distance]}
      - {text: Long-standing low back ache, items: [back-pain]}
  - name: Osteoarthritis of the knee
    synonyms: [knee osteoarthritis, osteoarthritis, degenerative joint disease]
    history:
      - {text: Left knee pain on stairs, items: [joints]}
    exam:
      - {text: Knee crepitus, items: [knees]}
other_diagnoses:
  - {name: Lumbar radiculopathy, synonyms: [sciatica]}
  - {name: Deep vein thrombosis, synonyms: [DVT]}
  - {name: Diabetic neuropathy, synonyms: [peripheral neuropathy]}
tests:
  - {id: abi, name: Ankle-brachial index, also_called: [ABI, ankle pressures], result: "Left 0.58, right 0.82."}
  - {id: duplex, name: Arterial duplex ultrasound, also_called: [leg Doppler, arterial ultrasound], result: "A 7 cm occlusion of the left superficial femoral artery, refilling through collaterals. About 50% narrowing on the right."}
  - {id: lipids, name: Lipid panel, also_called: [cholesterol, LDL], result: "LDL 162 mg/dL, HDL 42 mg/dL, triglycerides 180 mg/dL."}
  - {id: a1c, name: Hemoglobin A1c, also_called: [HbA1c, diabetes test], result: "6.2%."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, creatinine], result: "Creatinine 0.9 mg/dL, potassium 4.3 mmol/L."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm at 72/min with no Q waves or ST changes."}
