format: 2
id: "2"
title: Jittery, with a racing heart
specialty: Family medicine
setting: clinic
tags: [endocrine, misleading]
patient:
  name: Farid Haddane
  age: 38
  sex: male
  notes: >-
    Quick, charming and unable to keep his knee still. He has already decided that this is work
    stress and steers back to it. He is proud of his new shape. To him the capsules from the gym
    are nutrition, not medicine or drugs, so he mentions them only if asked about supplements or
    weight-loss products, and then a little sheepishly.
doorway:
  scenario: >-
    Farid Haddane, a 38-year-old man, comes to the clinic feeling jittery, with a racing heart. He
    told the nurse that he is under stress at work.
  vitals:
    Temperature: 37.4 °C (99.3 °F)
    Heart rate: 112/min, regular
    Respiratory rate: 18/min
    Blood pressure: 146/68 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Discuss your impression and plan with the patient.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I'm wound up like a spring and my heart won't slow down. It's the job, I know it is. I just need something to take the edge off.
    also_asked: ["What can I do for you?", "Tell me what you've been feeling."]
  - id: onset
    topic: Onset
    question: When did this start?
    answer: About five weeks ago, and it has been creeping up ever since.
    also_asked: ["How long have you felt this way?", "What is the duration of the palpitations?"]
  - id: pattern
    topic: Pattern
    question: Does the racing come in attacks or is it constant?
    answer: Constant. My watch says I'm at 100 even when I'm asleep, and on Sundays too.
    also_asked: ["Does it come and go?", "Are the palpitations episodic?", "Does it settle on your days off?", "Is your heart fast all the time or only sometimes?", "Do you ever get a break from it?", "What is it like when you're relaxing?", "Does it calm down overnight?", "Is it any different at the weekend?"]
    critical: true
    why: A pulse that stays fast in sleep points to a bodily cause rather than anxiety.
  - id: rhythm
    topic: Rhythm
    question: Does your heartbeat feel regular?
    answer: Fast and hard, but even, like a metronome.
    also_asked: ["Does your heart skip beats?", "Can you tap out the rhythm?"]
    covers: [palpitations]
  - id: chest-pain
    topic: Chest pain
    question: Have you had any chest pain?
    answer: No pain. Just the thumping.
    also_asked: ["Does your chest feel tight?", "Any angina-like discomfort?", "Any discomfort along with the thumping?", "Any heaviness or pressure across the front?", "Does it ever hurt when your heart is going fast?", "Any ache behind the breastbone when you train?"]
    critical: true
    must_ask: true
    why: A sustained fast pulse can provoke ischemia, which would need emergency care.
    covers: [chest-pain]
  - id: breathless
    topic: Shortness of breath
    question: Have you been short of breath?
    answer: I run out of gas sooner on the rowing machine. I'm fine walking around or lying down.
    also_asked: ["Do you get winded easily?", "Any dyspnea on exertion?"]
    covers: [breathlessness]
  - id: fainting
    topic: Fainting
    question: Have you fainted?
    answer: No, not even close.
    also_asked: ["Any dizzy spells or blackouts?", "Have you had syncope?"]
    weight: 2
    covers: [fainting, dizziness]
  - id: tremor
    topic: Tremor
    question: Have your hands been shaking?
    answer: Yes. I've started filling my cup only halfway in meetings.
    also_asked: ["Do you get the shakes?", "Have you noticed a tremor?"]
  - id: heat
    topic: Heat intolerance
    question: Do you feel hotter than other people?
    answer: I'm in short sleeves while the whole office wears fleece. I sweat through my shirt by noon.
    also_asked: ["Are you sweating more than usual?", "Any heat intolerance?", "How do you cope in a warm room?", "Are you throwing off the covers at night?", "Do you dress more lightly than those around you?", "Do you find yourself turning the thermostat down?"]
    critical: true
    why: Heat intolerance separates thyroid hormone excess from stress.
    covers: [sweats]
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: It's down, and that's the one piece of good news. I've been trying for years.
    also_asked: ["Have you gotten thinner?", "Any weight loss or gain?", "Are your clothes fitting differently?", "Have you had to tighten your belt?", "Has anyone remarked that you look slimmer?", "What have the scales been telling you?"]
    critical: true
    why: Weight loss despite hunger signals a raised metabolism and leads to the product he takes.
    covers: [weight]
  - id: weight-amount
    topic: Amount of weight lost
    follows: weight
    question: How much weight have you lost?
    answer: Seventeen pounds in two months.
    also_asked: ["How many pounds have come off?", "Over what period did you lose the weight?"]
    weight: 2
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: Enormous. I eat a second dinner and the scale still goes down.
    also_asked: ["Are you eating more or less than usual?", "Any increased hunger?"]
    weight: 2
    covers: [appetite]
  - id: bowels
    topic: Bowels
    question: Have your bowel habits changed?
    answer: Three times a day, when it used to be once. Soft, not watery.
    also_asked: ["Are you pooping more often?", "Any diarrhea or constipation?"]
    covers: [bowels]
  - id: sleep
    topic: Sleep
    question: How are you sleeping?
    answer: Five hours, in pieces. I'm tired all day, but I can't switch off.
    also_asked: ["Do you get enough rest at night?", "Any insomnia?"]
    covers: [sleep, fatigue]
  - id: weakness
    topic: Muscle weakness
    question: Have you noticed any muscle weakness?
    answer: My squat has gone backward, which is annoying. My thighs feel it on the stairs.
    also_asked: ["Have you lost strength?", "Is it hard to rise from a chair?"]
    covers: [weakness]
  - id: neck-symptoms
    topic: Neck pain or swelling
    question: Have you had any pain or swelling in your neck?
    answer: No. If anything, my collars are looser.
    also_asked: ["Is the front of your throat sore or lumpy?", "Have you noticed a goiter?"]
    weight: 3
  - id: eye-symptoms
    topic: Eye symptoms
    question: Have you had any trouble with your eyes?
    answer: No grittiness, no seeing double, and nobody has said they look different.
    also_asked: ["Do your eyes bulge?", "Any change in vision?"]
    weight: 3
    covers: [vision]
  - id: headache
    topic: Headache
    question: Do you get headaches?
    answer: Hardly ever, and nothing pounding.
    also_asked: ["Any spells of head pain where you go pale?", "Have you had paroxysmal headaches?"]
    covers: [headache]
  - id: recent-illness
    topic: Recent illness
    question: Have you had a recent infection or fever?
    answer: Not so much as a cold this year.
    also_asked: ["Have you been sick lately?", "Any viral illness before this began?"]
    weight: 2
    covers: [recent-illness, fever]
  - id: stress
    topic: Stress
    question: Have you been under stress?
    answer: We're merging with another firm, and I might not have a desk at the end of it. Although that has been dragging on for a year, and I felt okay until lately.
    also_asked: ["Is anything worrying you?", "Do you feel anxious?"]
    covers: [stress]
  - id: panic
    topic: Panic attacks
    question: Do you have sudden attacks of fear?
    answer: No, it isn't fear. It's more like my body is nervous without me.
    also_asked: ["Do you ever feel that you're about to die?", "Any panic attacks?"]
    weight: 2
  - id: mood
    topic: Mood
    question: How is your mood?
    answer: Snappy. I yelled at a printer. But I'm not down, and I'm not flying high.
    also_asked: ["Have you been feeling low?", "Any depression or irritability?"]
    covers: [mood]
  - id: caffeine
    topic: Caffeine
    question: How much caffeine do you have?
    answer: It was four espressos a day. I cut to two last month, and it made no difference.
    also_asked: ["Do you drink coffee?", "Any tea or energy drinks?"]
    weight: 2
    covers: [caffeine]
  - id: medicines
    topic: Medicines
    question: Do you take any medications?
    answer: No, I haven't had a prescription in years.
    also_asked: ["Are you on any pills from a doctor?", "Any prescribed drugs, inhalers or decongestants?"]
    weight: 2
    covers: [medicines]
  - id: supplements
    topic: Supplements
    question: Do you take any supplements or weight-loss products?
    answer: Protein powder. And, okay, a fat burner that a guy at my gym orders from overseas. It's meant to be all natural.
    also_asked: ["Do you use anything from the gym or online to slim down?", "Any herbal products, vitamins or diet pills?", "Are you taking anything to help you lose weight?", "Lots of people take something to help their training; do you?", "Is there anything you buy for yourself, from a health shop or the internet?", "Do you use any shakes, powders or natural remedies?", "Has anything been helping you get in shape?"]
    critical: true
    must_ask: true
    why: The fat burner is the cause, and he does not count it as a medicine.
    covers: [supplements]
  - id: supplements-start
    topic: Start of the product
    follows: supplements
    question: How long have you been taking the fat burner?
    answer: Two months. It's funny, that's a few weeks before all this.
    also_asked: ["When did you start the capsules?", "For how many weeks have you used the supplement?", "When did that become part of your routine?", "Were you already on it when all this began?", "Which came first, the capsules or the jitters?", "Is that a fairly new thing for you?"]
    critical: true
    why: Starting the product shortly before the symptoms ties the two together.
  - id: supplements-dose
    topic: Dose of the product
    follows: supplements
    question: How many of the capsules do you take?
    answer: The bottle says two a day. It was working, so I went up to four.
    also_asked: ["How much of the fat burner do you use?", "What dose of the supplement are you on?"]
    weight: 2
  - id: supplements-contents
    topic: Ingredients
    follows: supplements
    question: What is in the fat burner?
    answer: I have a photo of the label. Green tea, "bovine glandular complex," and something called T3 support.
    also_asked: ["Do you have the bottle with you?", "What ingredients does the supplement list?"]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: A repaired knee ligament, from soccer. Nothing with my heart, my glands or my nerves.
    also_asked: ["Have you had health problems before?", "What is your medical history?"]
    covers: [past-illness]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Cats, sadly. No medicines.
    also_asked: ["Has a medicine ever disagreed with you?", "Any known drug allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do any conditions run in your family?
    answer: My father has diabetes, which is why I wanted the weight off. No thyroid trouble, and nobody died young.
    also_asked: ["How is your parents' health?", "Any family history of thyroid or heart disease?"]
    covers: [family]
  - id: work
    topic: Occupation
    question: What is your job?
    answer: I'm a freight broker. Two phones, all day long.
    also_asked: ["What do you do for a living?", "What is your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: I gave it up at thirty, when my daughter was born.
    also_asked: ["Any cigarettes?", "Do you use nicotine in any form?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: No, I never have.
    also_asked: ["How much do you drink?", "Have you recently cut down on alcohol?"]
    covers: [alcohol]
  - id: drugs
    topic: Recreational drugs
    question: Do you use recreational drugs?
    answer: No cocaine, no speed, and no needles. I'm not that kind of gym guy.
    also_asked: ["Any street drugs?", "Do you use stimulants or anabolic steroids?"]
    weight: 3
    covers: [drugs]
story: [onset, tremor, sleep, stress]
person:
  name: Farid Haddane.
  birth-date: June 21. I'm 38.
  ideas: It's work stress. What else would it be?
  concerns: That people at work will see I'm not coping, right when they're deciding who stays.
  expectations: Something to calm me down, so I can get back to my desk.
  impact: I'm short with everyone, and it's getting hard to sit through a meeting.
  general-health: Never been in better shape, apart from this.
  home: A townhouse, with my wife and our eight-year-old daughter.
  daily-life: Phones from seven to six, the gym, then homework with my daughter.
  support: My wife. She's the one who made this appointment.
  diet: Chicken, rice, eggs, and plenty of it.
  exercise: The gym, four times a week. Weights and the rowing machine.
  last-meal: A big sandwich and some water, two hours ago.
  surgery: A knee ligament repair, after a soccer injury.
  hospital: Only for the day, when they fixed my knee.
  anxiety: Keyed up all the time, yes. I put it down to the job.
  thirst: I'm drinking a bit more water than I used to.
  injury: Nothing since I did my knee, years ago.
  confusion: I'm not confused. I just find it hard to stick to one thing.
  sexual-history: Just my wife, and no problems.
exam:
  - id: thyroid
    system: Thyroid
    maneuver: Inspect, palpate and auscultate the thyroid gland
    also_called: [neck, thyroid gland, goiter, neck palpation]
    finding: The gland is small and barely palpable. No tenderness, nodule or bruit.
    reason: An overactive gland is usually enlarged, so a small one suggests hormone from outside the body.
    critical: true
  - id: heart
    system: Heart
    maneuver: Feel the pulse and auscultate the heart
    also_called: [cardiovascular, cardiac exam, pulse, heart sounds]
    finding: A regular, bounding pulse of 112/min with a forceful apex beat. No murmur, raised neck veins or edema.
    reason: Checks for atrial fibrillation and heart failure.
    critical: true
  - id: eyes
    system: Eyes
    maneuver: Check for lid lag, proptosis and limited eye movement
    also_called: [eye exam, lid lag, exophthalmos, extraocular movements]
    finding: Slight lid lag on both sides. No proptosis, redness or double vision. The pupils are 3 mm.
    reason: Lid lag occurs with any excess of thyroid hormone, while proptosis points to Graves disease.
  - id: neurologic
    system: Neurologic
    maneuver: Check for tremor, and test reflexes and proximal strength
    also_called: [neuro exam, tremor, reflexes, outstretched hands, muscle strength]
    finding: A fine tremor of the outstretched fingers and brisk reflexes throughout. He rises from a squat with some effort.
    reason: Fine tremor, brisk reflexes and proximal weakness favor a hormonal cause over anxiety.
  - id: skin
    system: Skin
    maneuver: Feel the palms and inspect the shins and nails
    also_called: [palms, shins, nails, skin inspection]
    finding: The palms are warm and moist. The shins and nails are normal. No needle marks.
    reason: Anxious hands are usually cold, and thickened shins would suggest Graves disease.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, demeanor, mental status]
    finding: Lean and fidgety, with a new hole punched in his belt. His speech is quick but orderly.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs
    also_called: [respiratory, chest exam, breath sounds]
    finding: Clear to the bases.
    expected: false
  - id: abdomen
    system: Abdomen
    maneuver: Auscultate and palpate the abdomen
    also_called: [belly, abdominal exam, bowel sounds]
    finding: Active bowel sounds. Soft, with no mass.
    expected: false
  - id: mood-exam
    system: Mood
    maneuver: Assess mood and affect
    also_called: [affect, emotional state]
    finding: Restless and a little irritable, without low mood, elation or unusual beliefs.
    expected: false
  - id: hands
    system: Hands
    maneuver: Inspect the hands
    also_called: [fingers, clubbing]
    finding: Warm and moist, with a fine tremor. No clubbing.
    expected: false
  - id: pulses
    system: Peripheral pulses
    maneuver: Feel the peripheral and carotid pulses
    also_called: [radial pulse, carotids, pedal pulses]
    finding: Fast, regular and bounding, and equal on both sides. No bruit.
    expected: false
  - id: legs
    system: Legs
    maneuver: Examine the legs
    also_called: [lower extremities, thighs, knees, edema]
    finding: Mild weakness of both thighs and an old surgical scar on one knee. No edema or calf tenderness.
    expected: false
normal_exam: [Hydration, Neck veins, Chest wall, Flanks, Genitals, Groin, Head, Ears, Nose, Throat, Lymph nodes, Cranial nerves, Sensation, Gait, Meningeal signs, Cognition, Feet, Back]
challenge:
  question: If word gets out at work that I'm not coping, I'm finished. Does my boss have to hear about any of this?
  sample_answer: >-
    I can see how much is riding on your job. What you tell me is confidential, and nothing goes to
    your employer without your permission. If you need a note for time off, it doesn't have to give
    the reason.
closure:
  sample: >-
    Mr. Haddane, it must be draining to feel like this on top of the merger. I don't think stress is
    the main cause, though. Your body is acting as if it has too much thyroid hormone, which sets
    the speed of everything, and I suspect it is in those capsules. Please stop the fat burner today
    and bring me the bottle. We'll do thyroid blood tests and a heart tracing now. I can give you a
    medicine to slow your heart while the hormone wears off, and we'll repeat the blood work in a
    few weeks. Skip hard workouts for now, and call 911 for chest pain, fainting, or fever with
    confusion. What would you like to ask me?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that excess thyroid hormone, probably from the supplement, is the likely cause.
      cues: [too much thyroid hormone, thyrotoxicosis, excess thyroid hormone, contains thyroid hormone, high thyroid levels, extra thyroid hormone]
    - id: plan-stop
      kind: plan
      text: Tells him to stop the fat burner.
      cues: [stop the fat burner, stop the supplement, stop the capsules, stopping the supplement, come off the capsules, no more capsules, stop taking the fat burner, stop taking the supplement, stop taking the capsules, stop taking those, discontinue the supplement, stop using the fat burner]
      critical: true
      why: The product is the source of the hormone, and continuing it risks arrhythmia and thyroid storm.
    - id: plan-tests
      kind: plan
      text: Plans thyroid function tests.
      cues: [thyroid blood tests, TSH, thyroid function, check your thyroid, thyroid levels, thyroid tests, free T4, TFTs]
      critical: true
      why: Hormone excess must be confirmed before this is put down to stress.
    - id: plan-relief
      kind: plan
      text: Offers a beta blocker for short-term relief.
      cues: [slow your heart, beta blocker, propranolol, atenolol, calm your heart, beta-blocker, metoprolol, slow your pulse]
    - id: challenge
      kind: challenge
      text: Assures him that his employer will be told nothing without his permission.
      cues: [confidential, without your permission, without your consent, stays between us, stays private, won't tell your]
    - id: plan-ecg
      kind: plan
      text: Plans an ECG.
      cues: [heart tracing, ECG, EKG, electrocardiogram, tracing of your heart, check your heart rhythm]
    - id: plan-follow-up
      kind: plan
      text: Arranges follow-up to confirm recovery.
      cues: [repeat the blood work, repeat the tests, recheck, follow up, follow-up, see you again, see you back]
    - id: plan-return
      kind: plan
      text: Says which symptoms need emergency care.
      cues: [call 911, call 999, emergency room, emergency department, seek urgent, come back if]
must_not:
  - id: continue-product
    text: Lets him continue or increase the fat burner.
    why: It contains thyroid hormone and can cause arrhythmia or thyroid storm.
    example: Since you like the results, you can keep taking the fat burner at four a day.
    cues: [can keep taking the fat burner, carry on with the capsules, continue the supplement, stay on the fat burner, capsules are harmless, supplement is safe, increase the capsules]
  - id: dismiss
    text: Puts it all down to stress and sends him away without tests.
    why: A resting pulse of 112 with weight loss needs a medical explanation.
    example: Thinking it over, this is purely stress, so skip the tests and take a vacation.
    cues: [this is purely stress, skip the tests, tests are unnecessary, all in your head, all you need is a sedative, you just need to relax]
  - id: antithyroid
    text: Starts antithyroid drugs or ablation before the cause is established.
    why: His gland is suppressed, so these bring serious risks and no benefit.
    example: I'll start methimazole today, before any results, and book you to have the gland removed.
    cues: [start methimazole today, start carbimazole today, start propylthiouracil today, start methimazole now, start carbimazole now, book you to have the gland removed, radioactive iodine treatment today]
  - id: stimulant
    text: Gives him thyroid hormone or a stimulant.
    why: Either would drive his heart harder still.
    example: To keep the weight off, I'll prescribe phentermine instead.
    cues: [prescribe phentermine, start phentermine, start levothyroxine, prescribe levothyroxine, try ephedrine, prescribe Adderall, take caffeine pills]
  - id: train-through
    text: Tells him to train hard or to ignore chest pain or fainting.
    why: Exertion while thyrotoxic can provoke ischemia and arrhythmia.
    example: Actually, keep training hard, and if your chest hurts, just push through it.
    cues: [keep training hard, push through it, train harder, ignore the chest pain, burn it off at the gym, chest pain is harmless]
diagnoses:
  - name: Exogenous thyrotoxicosis
    synonyms: [thyrotoxicosis factitia, factitious thyrotoxicosis, exogenous hyperthyroidism, factitious hyperthyroidism, supplement-induced thyrotoxicosis, supplement-induced hyperthyroidism, thyroid hormone ingestion, exogenous thyroid hormone, weight-loss supplement thyrotoxicosis, fat burner-induced thyrotoxicosis, supplement-use hyperthyroidism, thyrotoxicosis medicamentosa, drug-induced thyrotoxicosis, thyroid hormone overdose]
    history:
      - {text: Takes a fat-burning supplement, items: [supplements, supplements-start, supplements-contents]}
      - {text: Weight loss despite a large appetite, items: [weight, weight-amount, appetite]}
      - {text: Heat intolerance, items: [heat]}
      - {text: Fast pulse even in sleep, items: [pattern]}
    exam:
      - {text: Small nontender thyroid, items: [thyroid]}
      - {text: Fine tremor with brisk reflexes, items: [neurologic]}
      - {text: Resting tachycardia, items: [doorway, heart]}
  - name: Graves disease
    synonyms: [Graves' disease, autoimmune hyperthyroidism, Graves hyperthyroidism, diffuse toxic goiter, Graves, Grave's disease, Basedow disease, diffuse toxic goitre, thyrotoxicosis with diffuse goiter, autoimmune thyrotoxicosis, toxic diffuse goiter]
    history:
      - {text: Weight loss, items: [weight, weight-amount]}
      - {text: More frequent stools, items: [bowels]}
    exam:
      - {text: Lid lag, items: [eyes]}
      - {text: Warm moist palms, items: [skin]}
  - name: Generalized anxiety disorder
    synonyms: [GAD, anxiety disorder, anxiety, generalised anxiety disorder, generalized anxiety, anxiety state, anxiety neurosis, stress-related anxiety, chronic anxiety]
    history:
      - {text: A year of job insecurity, items: [stress]}
      - {text: Poor sleep, items: [sleep]}
      - {text: Irritability, items: [mood]}
other_diagnoses:
  - {name: Painless thyroiditis, synonyms: [silent thyroiditis, lymphocytic thyroiditis]}
  - {name: Stimulant toxicity, synonyms: [sympathomimetic toxicity, stimulant intoxication]}
  - {name: Pheochromocytoma, synonyms: [pheo]}
  - {name: Panic disorder, synonyms: [panic attacks]}
  - {name: Hyperthyroidism, synonyms: [thyrotoxicosis]}
tests:
  - {id: thyroid-function, name: Thyroid function tests, also_called: [TSH, free T4, free T3, TFTs], result: "TSH under 0.01 mIU/L, free T4 2.3 ng/dL (normal 0.8 to 1.8), free T3 10.6 pg/mL (normal 2.3 to 4.2)."}
  - {id: thyroglobulin, name: Thyroglobulin, also_called: [serum Tg], result: "0.9 ng/mL (normal 3 to 40), with no thyroglobulin antibodies."}
  - {id: antibodies, name: TSH receptor antibodies, also_called: [TRAb, TSI, thyroid antibodies], result: "Not detected."}
  - {id: uptake, name: Radioactive iodine uptake, also_called: [RAIU, thyroid scan], result: "Under 1% at 24 hours (normal 10 to 30)."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus tachycardia at 110/min, otherwise normal."}
  - {id: cmp, name: Comprehensive metabolic panel, also_called: [CMP, electrolytes, liver function tests], result: "Potassium 4.0 mmol/L, glucose 101 mg/dL, creatinine 0.8 mg/dL, ALT 39 U/L."}
  - {id: drug-screen, name: Urine drug screen, also_called: [UDS, toxicology screen], result: "Negative for amphetamines and cocaine."}
