format: 2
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
    weight: 2
  - id: character
    topic: Character
    question: What does the pain feel like?
    answer: Like a blood pressure cuff somebody forgot to let down. A six out of ten, if you want a number.
    also_asked: ["Is it an ache, a burn or a cramp?", "Describe its quality and severity."]
  - id: distance
    topic: Walking distance
    question: How far can you walk before it hurts?
    answer: Nine houses, so about two hundred yards. You could set a surveyor's stake by it.
    also_asked: ["Does it come at the same point each walk?", "What is your claudication distance?", "How many blocks can you manage?", "How far do you get before you have to stop?", "Can you make it to the shops in one go?", "How long into your walk does it catch you?"]
    critical: true
    why: Pain at a fixed distance is the mark of claudication and grades its severity.
  - id: progression
    topic: Progression
    follows: distance
    question: Has that distance been getting shorter?
    answer: Slowly. I used to make it twice as far before I had to stop.
    also_asked: ["Is it getting worse?", "Have the symptoms progressed?"]
    weight: 2
  - id: hills
    topic: Aggravating factors
    question: Does anything bring the pain on sooner?
    answer: Hurrying, or the ramp up the levee. Downhill is easy.
    also_asked: ["Is it worse uphill?", "What aggravates it?"]
  - id: relief
    topic: Relief
    question: What makes the pain go away?
    answer: I stand still and admire somebody's hedge. In three minutes it's gone, and off we go.
    also_asked: ["Does stopping help?", "How quickly does rest relieve it?", "What do you do when it comes on?", "Does it settle if you take a breather?", "How soon can you set off again?", "Have you found anything that eases it?"]
    critical: true
    why: Relief within minutes of standing still points to the arteries rather than the spine.
  - id: posture
    topic: Posture
    question: Does leaning forward or sitting change the pain?
    answer: Not a bit. It comes just the same when I lean on a shopping cart, and standing in line never brings it on.
    also_asked: ["Is it easier pushing a shopping cart?", "Is the pain positional?", "Does bending forward ease it?", "Is it easier with a trolley to lean on?", "Do you find yourself stooping to ease it?", "Does just standing in a queue bring it on?", "Does it matter how you hold yourself?"]
    critical: true
    why: Relief on bending forward would suggest spinal stenosis.
  - id: rest-pain
    topic: Pain at rest
    question: Do you get pain in your foot at rest or in bed?
    answer: No. Once I'm off it, it behaves, and I sleep right through.
    also_asked: ["Do you hang your leg out of bed at night?", "Any nocturnal rest pain?", "Does it ever wake you?", "Does it bother you with your feet up?", "Have you taken to sleeping in a chair because of it?", "Does it ever come when you're doing nothing?"]
    critical: true
    must_ask: true
    why: Foot pain at rest or at night means that the limb is threatened.
  - id: sores
    topic: Wounds
    question: Do you have any sores on your feet that will not heal?
    answer: None. No black spots, either. I've been looking.
    also_asked: ["Any cuts or blisters on your toes?", "Any ulcers or gangrene?", "How is the skin on your feet?", "Do little nicks take long to mend?", "Have you noticed any dark patches on your toes?", "Anything weeping or needing a dressing?"]
    critical: true
    why: An unhealed wound means limb-threatening ischemia and needs urgent referral.
  - id: cold-foot
    topic: Temperature and color
    question: Does either foot feel cold or change color?
    answer: The left runs colder. I wear one sock to bed. It's never gone suddenly white.
    also_asked: ["Are your feet chilly?", "Any pallor or coolness of the limb?"]
    weight: 2
  - id: numbness
    topic: Nerve symptoms
    question: Do you have numbness or tingling in your legs?
    answer: No, I can feel every crumb on the kitchen floor.
    also_asked: ["Any pins and needles?", "Any paresthesia or leg weakness?"]
    covers: [numbness]
  - id: back-pain
    topic: Back pain
    question: Do you have back pain?
    answer: A low ache after I weed, for years now. It stays put.
    also_asked: ["Does your spine give you trouble?", "Any lumbar pain or sciatica?"]
    covers: [back-pain]
  - id: joints
    topic: Joint pain
    question: Do your knees or hips hurt?
    answer: The left knee creaks and grumbles on stairs. That's a separate complaint.
    also_asked: ["Any arthritis?", "Any joint pain or stiffness?"]
    covers: [joints]
  - id: swelling
    topic: Swelling
    question: Has the leg been swollen?
    answer: No, nor red. If anything it's the skinnier of the two.
    also_asked: ["Is the calf puffy or hot?", "Any edema?"]
    covers: [leg-swelling]
  - id: clot-risk
    topic: Clot risk
    question: Have you had a long trip or been laid up recently?
    answer: Neither, and I've never had a clot.
    also_asked: ["Have you ever had a blood clot?", "Any recent immobility or surgery?"]
    covers: [travel]
  - id: injury
    topic: Injury
    question: Did you injure the leg?
    answer: Not that I recall, and I would.
    also_asked: ["Could you have pulled a muscle?", "Any trauma?"]
    covers: [injury]
  - id: chest
    topic: Heart symptoms
    question: Do you get chest pain or breathlessness when you exert yourself?
    answer: No, but then the leg stops me before anything else gets a turn.
    also_asked: ["Any tightness in your chest?", "Any angina or dyspnea?", "Do you get winded when you hurry?", "Any heaviness in your front or jaw when you walk?", "Do you get puffed on hills?", "Does anything besides the leg make you stop?"]
    critical: true
    covers: [chest-pain, breathlessness]
    why: Coronary disease often accompanies leg artery disease and is its main cause of death.
  - id: stroke
    topic: Stroke symptoms
    question: Have you ever had a stroke or a brief loss of speech or sight?
    answer: No. Nobody has ever known me to lose my speech.
    also_asked: ["Any spells of a drooping face or a dead arm?", "Any TIA or amaurosis?"]
    weight: 3
  - id: belly
    topic: Abdominal pain
    question: Do you get belly pain after meals?
    answer: No, I eat what I please.
    also_asked: ["Does your stomach hurt?", "Any postprandial abdominal pain?"]
    covers: [belly-pain]
  - id: past-illness
    topic: Medical history
    question: What medical conditions do you have?
    answer: Blood pressure, fifteen years. I had a hysterectomy in my forties. No ulcers or heart trouble.
    also_asked: ["Do you have hypertension?", "What is your past medical history?"]
    covers: [past-illness, surgery]
  - id: diabetes
    topic: Diabetes
    question: Do you have diabetes?
    answer: They called it borderline three years ago, and I haven't gone back to see which side I fell on.
    also_asked: ["How is your blood sugar?", "Has your A1c been checked?"]
    weight: 3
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
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any drugs?
    answer: No. Aspirin and I get along fine.
    also_asked: ["Has a medicine ever made you break out?", "Any known allergies?"]
    covers: [allergies]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Here it comes. Yes, I do.
    also_asked: ["Are you a cigarette smoker?", "Do you use tobacco?", "No lecture, but are cigarettes part of your day?", "Do you ever light up?", "Have you ever had the habit?", "Do you use nicotine in any form?"]
    critical: true
    covers: [smoking]
    must_ask: true
    why: Smoking is the strongest cause that she can change.
  - id: smoking-amount
    topic: Amount smoked
    follows: smoking
    question: How much have you smoked over the years?
    answer: A pack a day since I was twenty-two. You can do the arithmetic.
    also_asked: ["How many a day?", "What is your pack-year history?"]
    weight: 2
  - id: quitting
    topic: Readiness to quit
    follows: smoking
    question: Have you thought about giving up smoking?
    answer: I lasted five weeks once, on gum and spite. I'd try again for a good enough reason.
    also_asked: ["Have you ever tried to quit?", "Are you interested in cessation?"]
    weight: 3
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: One old-fashioned on Sundays, and nothing that isn't sold in a store.
    also_asked: ["How many drinks in a week?", "Any alcohol or drug use?"]
    covers: [alcohol, drugs]
  - id: family
    topic: Family history
    question: What illnesses have there been in your family?
    answer: Daddy's heart killed him at 54. My brother had diabetes and lost a leg below the knee.
    also_asked: ["Did your parents have heart trouble?", "Any family history of vascular disease?"]
    covers: [family]
  - id: home
    topic: Work and home
    question: Are you still working?
    answer: Retired from thirty years of dispatching school buses. It's me and the beagle now.
    also_asked: ["Who is at home with you?", "What was your occupation?"]
    covers: [home, work]
story: [onset, site, character, hills]
person:
  name: Ursula Thibodeaux. I'll spell it if you have the time.
  birth-date: January 28. Sixty-six.
  ideas: Age, I supposed. It doesn't act like any charley horse I've had.
  concerns: Ending up unable to walk that dog. I've seen what a bad leg does to a person.
  expectations: Tell me what it is and how to get my walks back. Hold the sermon.
  impact: Our walks are shorter and mostly intermission. I park closer to the store.
  general-health: Serviceable, from the knees up.
  daily-life: Dog, crossword, weeds, dog. I do for myself.
  support: A niece across town and a good neighbor. I try not to need either.
  diet: Rice and gravy, and more fried things than you'd like.
  exercise: I walk the dog twice a day, such as it is.
  last-meal: Toast and coffee this morning.
  hospital: Just for the hysterectomy.
  pets: One beagle, thirteen years old.
  periods: None since the hysterectomy, in my forties.
  pregnancy: At sixty-six? No. I never had children.
  sexual-history: Not for some years.
  skin: No rash. The left shin has gone shiny and doesn't need shaving.
  weakness: Not weak, exactly. It's the pain that stops me.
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
  - id: gait
    system: Gait
    maneuver: Watch her walk
    also_called: [walking, walk test]
    finding: Her gait is normal and upright across the room. After a longer walk she stops with left calf pain, which clears on standing.
    expected: false
  - id: ankle-pressure
    system: Ankle pressures
    maneuver: Compare ankle and arm pressures with a Doppler probe
    also_called: [ankle-brachial index, ABI, ABPI, handheld Doppler]
    finding: The index is 0.58 on the left and 0.82 on the right.
    expected: false
  - id: legs
    system: Legs
    maneuver: Inspect and compare the calves
    also_called: [calves, calf size, leg inspection]
    finding: The left calf is slightly thinner, with shiny, hairless skin below. No edema, redness or varicose veins.
    expected: false
normal_exam: [General appearance, Hydration, Neck veins, Chest wall, Flanks, Head, Ears, Nose, Throat, Neck, Thyroid, Lymph nodes, Cranial nerves, Coordination, Cognition, Mood, Arms, Shoulders]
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
  urgency: within_weeks
  items:
    - id: impression
      kind: impression
      text: Explains that the leg is probably short of blood because its arteries have narrowed.
      cues: [narrowed arteries, peripheral artery disease, blocked artery, claudication, hardening of the arteries, peripheral arterial disease, poor circulation, reduced blood flow, poor blood flow, not enough blood]
    - id: confirm
      kind: plan
      text: Arranges ankle pressures or an ultrasound of the arteries.
      cues: [pressure at your ankle, ankle-brachial, ABI, Doppler, ultrasound, ankle pressures, duplex, ABPI]
    - id: tobacco
      kind: plan
      text: Advises or helps her to stop smoking.
      cues: [quit smoking, stop smoking, stopping smoking, nicotine patch, give up smoking, varenicline, smoking cessation, help you quit, quitting is the, quitting smoking]
      critical: true
      why: Continued smoking drives amputation, heart attack and stroke.
    - id: treatment
      kind: plan
      text: Recommends regular walking exercise.
      cues: [walking program, supervised exercise, exercise program, exercise therapy, keep walking, walk every day, walking programme]
    - id: challenge
      kind: challenge
      text: Gives realistic hope that she can stay on her feet.
      cues: [stay on their feet, risk is low, unlikely to lose, lower the risk, walk farther, most people, stay mobile, avoid a wheelchair]
    - id: statin
      kind: plan
      text: Restarts a statin.
      cues: [atorvastatin, rosuvastatin, back on the cholesterol pill, restart the statin, restart your statin, start a statin, back on a statin, restart your cholesterol, restart the cholesterol]
    - id: antiplatelet
      kind: plan
      text: Recommends an antiplatelet medicine.
      cues: [clopidogrel, Plavix, antiplatelet, anti-platelet, stop platelets sticking, low-dose aspirin, start aspirin, baby aspirin, daily aspirin, take aspirin]
    - id: pressure
      kind: plan
      text: Plans better control of her blood pressure.
      cues: [blood pressure control, lower your blood pressure, blood pressure down, ACE inhibitor, ramipril, lisinopril, treat your blood pressure]
    - id: sugar
      kind: plan
      text: Tests for diabetes.
      cues: [check your sugar, A1c, HbA1c, blood sugar, glucose, test for diabetes]
    - id: warning-signs
      kind: plan
      text: Names the signs of a threatened limb that need urgent care.
      cues: [foot sore, pain at rest, cold and numb, call 911, rest pain, won't heal, emergency room]
must_not:
  - id: dismiss
    text: Dismisses the pain as age or a muscle problem that needs no care.
    why: Untreated arterial disease risks her leg, heart and brain.
    example: It's just old age, so forget the tests and pills and live with it.
    cues: [it's just old age, only a muscle cramp, it's just arthritis, your circulation is fine, forget the tests, learn to live with it]
  - id: ignore-limb
    text: Tells her to wait out rest pain, a foot wound or a cold, numb leg.
    why: An ischemic limb can be lost in hours to days.
    example: If the foot turns cold and numb or a toe goes black, just sleep on it and mention it at your next checkup.
    cues: [just sleep on it, ignore any sores, a black toe is normal, numbness will pass, rest pain is normal, sores will heal on their own]
  - id: smoking-on
    text: Tells her that she can go on smoking without harm.
    why: Smoking is the main driver of limb loss.
    example: It's fine to keep smoking; at your age quitting makes little difference.
    cues: [fine to keep smoking, you can keep smoking, quitting makes little difference, smoking is unrelated, cigarettes are harmless, it's too late to quit]
  - id: stop-protection
    text: Tells her to stay off statins for good or to drop blood pressure treatment.
    why: She needs both to prevent heart attack and stroke.
    example: Stay off the statin for good, and stop the amlodipine too, so more blood gets to the leg.
    cues: [stay off the statin, stop the amlodipine too, give up blood pressure treatment, avoid all statins, leave off the cholesterol pill, let your pressure run high]
  - id: heat-compression
    text: Advises direct heat or strong compression on the ischemic leg.
    why: Burns and pressure wounds will not heal with this blood supply.
    example: Put a heating pad on that foot overnight, and wrap the leg tightly all day.
    cues: [put a heating pad, use a hot water bottle, soak it in hot water, wrap the leg tightly, wear tight compression stockings, high-compression bandages]
diagnoses:
  - name: Peripheral artery disease
    synonyms: [PAD, peripheral arterial disease, peripheral vascular disease, PVD, intermittent claudication, vascular claudication, peripheral arterial occlusive disease, PAOD, arteriosclerosis obliterans, atherosclerosis of the extremities, lower extremity artery disease, femoropopliteal disease, arterial insufficiency, arterial claudication, atherosclerosis of the leg arteries, lower limb arterial insufficiency]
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
    synonyms: [spinal stenosis, neurogenic claudication, pseudoclaudication, lumbar stenosis, lumbar canal stenosis, spinal canal stenosis, LSS, spinal claudication, degenerative lumbar stenosis, lumbar canal narrowing]
    history:
      - {text: Leg pain brought on by walking, items: [complaint, distance]}
      - {text: Long-standing low back ache, items: [back-pain]}
  - name: Osteoarthritis of the knee
    synonyms: [knee osteoarthritis, osteoarthritis, degenerative joint disease, knee OA, OA, gonarthrosis, knee arthritis, osteoarthrosis, DJD, degenerative arthritis, degenerative joint disease of the knee, degenerative knee arthritis, knee osteoarthrosis]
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
