id: "38"
title: Stiff, painful hands
specialty: Internal medicine
setting: clinic
tags: [musculoskeletal]
patient:
  name: Winona Sandoval
  age: 37
  sex: female
  notes: >-
    A sign language interpreter, precise with words, who rubs her knuckles as she talks. She has put off
    coming because her hands are her living and she remembers her grandmother's. She mentions her hope of
    another baby only if asked about pregnancy or birth control.
doorway:
  scenario: Winona Sandoval, a 37-year-old woman, comes to the clinic with stiff, painful hands.
  vitals:
    Temperature: 37.2 °C (99.0 °F)
    Heart rate: 80/min, regular
    Respiratory rate: 14/min
    Blood pressure: 118/74 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a history of her symptoms and their effect on her life.
    - Perform a focused examination.
    - Explain what you suspect and what you propose.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What has brought you to see me?
    answer: My hands hurt and they won't move properly. I kept telling myself it was overuse.
    also_asked: ["How can I help today?", "Tell me about the problem."]
  - id: onset
    topic: Onset
    question: When did the trouble with your hands begin?
    answer: About four months ago. It crept in, a knuckle or two at a time, and it hasn't left since.
    also_asked: ["How long have they been sore?", "What is the duration of the joint symptoms?"]
    critical: true
  - id: site
    topic: Joints affected
    question: Which joints in your hands hurt?
    answer: The big knuckles, the middle finger joints and the wrists. The joints by my nails are fine.
    also_asked: ["Where exactly is the pain?", "What is the distribution in the hands?", "Which joints are affected?"]
    critical: true
  - id: symmetry
    topic: Symmetry
    follows: site
    question: Is it the same on both sides?
    answer: Almost a mirror image, although I work my right hand much harder.
    also_asked: ["Is it one hand or both?", "Is it symmetrical?"]
  - id: other-joints
    topic: Other joints
    question: Are any joints outside your hands affected?
    answer: The balls of both feet. My first steps of the day are like walking on marbles.
    also_asked: ["Do your feet, knees or shoulders hurt?", "Any other joint involvement?"]
  - id: stiffness
    topic: Time of day
    question: Is the stiffness worse at a particular time of day?
    answer: Mornings, by far. I wake up with two claws.
    also_asked: ["Are you stiff when you wake up?", "Any morning stiffness?"]
  - id: stiffness-duration
    topic: Length of stiffness
    follows: stiffness
    question: How long does the morning stiffness last?
    answer: An hour and a half, sometimes two. I've stopped accepting early bookings.
    also_asked: ["How long until your hands loosen up?", "Does the stiffness exceed thirty minutes?"]
    critical: true
  - id: swelling
    topic: Swelling
    question: Have the joints been swollen?
    answer: Yes, puffy and warm. My wedding ring is on a chain around my neck now.
    also_asked: ["Do your rings still fit?", "Any joint swelling, warmth or redness?"]
    critical: true
  - id: severity
    topic: Severity
    question: How bad is the pain?
    answer: A steady ache. Six out of ten early on, three by afternoon.
    also_asked: ["What number would you give it?", "Describe the severity of the pain."]
  - id: modifiers
    topic: Modifying factors
    question: What makes your hands better or worse?
    answer: Warm water and moving help. Rest makes them worse; a week's vacation did nothing.
    also_asked: ["Does using them help or hurt?", "Any relieving or aggravating factors?"]
  - id: function
    topic: Function
    question: What can you no longer do because of your hands?
    answer: Jars, buttons, my daughter's braids. And my fingerspelling has started to slur.
    also_asked: ["How is this affecting daily life?", "Any functional limitation?"]
    critical: true
  - id: numbness
    topic: Numbness
    question: Do your fingers tingle or go numb?
    answer: No. I know colleagues with carpal tunnel, and it isn't like theirs.
    also_asked: ["Any pins and needles?", "Any paresthesia?"]
  - id: fatigue
    topic: Fatigue
    question: How is your energy?
    answer: Poor. I feel as though I'm always about to get the flu.
    also_asked: ["Are you more tired than usual?", "Any fatigue or malaise?"]
  - id: fever
    topic: Fever
    question: Have you had fevers?
    answer: None that a thermometer could find.
    also_asked: ["Any chills or night sweats?", "Have you been febrile?"]
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: Down four pounds, without meaning to.
    also_asked: ["Are you any thinner?", "Any unintended weight loss?"]
  - id: rash
    topic: Rash
    question: Have you had any rashes?
    answer: None, on my face or anywhere else, and the sun doesn't bother me.
    also_asked: ["Does sunlight make you break out?", "Any malar rash or photosensitivity?"]
    critical: true
  - id: psoriasis
    topic: Psoriasis
    question: Have you ever had psoriasis?
    answer: Not me. My father has it on his elbows.
    also_asked: ["Any scaly patches or pitted nails?", "Any personal or family history of psoriasis?"]
  - id: mouth
    topic: Mouth ulcers and hair
    question: Have you had mouth sores or hair loss?
    answer: Neither one.
    also_asked: ["Is your hair falling out?", "Any oral ulcers or alopecia?"]
  - id: eyes
    topic: Eyes
    question: Have your eyes been dry or red?
    answer: Slightly gritty after a day of video calls. Never red or painful.
    also_asked: ["Any trouble with your eyes?", "Any sicca symptoms?"]
  - id: cold-fingers
    topic: Color change
    question: Do your fingers turn white or blue in the cold?
    answer: No, they stay their usual color.
    also_asked: ["Do your fingertips go dead in winter?", "Any Raynaud phenomenon?"]
  - id: chest
    topic: Chest symptoms
    question: Have you had chest pain or trouble breathing?
    answer: No, and no cough.
    also_asked: ["Does it hurt to take a deep breath?", "Any dyspnea or pleurisy?"]
  - id: back
    topic: Spine
    question: Do you have back or neck pain?
    answer: My spine is the one part that isn't complaining.
    also_asked: ["Is your lower back stiff?", "Any axial symptoms?"]
  - id: infection
    topic: Preceding infection
    question: Were you ill just before this started?
    answer: No. No stomach bug or tick bite, and nobody at home had a rash.
    also_asked: ["Any tick bites or travel?", "Any preceding viral, bowel or genital infection?"]
  - id: past-illness
    topic: Medical history
    question: What other health problems have you had?
    answer: My gallbladder came out at thirty, and my dentist is treating my gums. No liver or kidney trouble.
    also_asked: ["Any illnesses or operations?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: What are you taking at the moment?
    answer: Naproxen from the supermarket, one twice a day. It takes the edge off. Turmeric did nothing.
    also_asked: ["Have you tried any painkillers?", "List your medications and supplements."]
  - id: allergies
    topic: Allergies
    question: Do you have any medication allergies?
    answer: Codeine makes me vomit, but I'm told that isn't a true allergy.
    also_asked: ["Have you reacted badly to a drug?", "Are you allergic to anything?"]
  - id: pregnancy
    topic: Pregnancy plans
    question: Are you pregnant or planning to be?
    answer: Not now; my period was last week, and I have a copper IUD. We had hoped to try for a second child next year.
    also_asked: ["What birth control do you use?", "When was your last menstrual period?"]
    critical: true
  - id: family
    topic: Family history
    question: Does anyone in your family have joint or immune disease?
    answer: My grandmother's fingers all slanted sideways, and she couldn't hold a cup. My sister has an underactive thyroid.
    also_asked: ["What runs in your family?", "Any family history of arthritis or lupus?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Yes, I'm sorry to say. On the back step, after bedtime.
    also_asked: ["Are you a smoker?", "Any tobacco use?"]
  - id: smoking-amount
    topic: Amount smoked
    follows: smoking
    question: How many cigarettes do you smoke a day?
    answer: Five or six, since I was nineteen, apart from my pregnancy.
    also_asked: ["How much and for how many years?", "How many pack-years?"]
  - id: alcohol
    topic: Alcohol and drugs
    question: Do you drink alcohol or use drugs?
    answer: One margarita at book club, so one a month. No drugs.
    also_asked: ["How much do you drink?", "Any recreational substances?"]
  - id: work
    topic: Work
    question: What kind of work do you do?
    answer: I'm a freelance sign language interpreter. My parents are Deaf, so it's also how I talk to them.
    also_asked: ["Do you use your hands in your job?", "What is your occupation?"]
exam:
  - id: hands
    system: Hands and wrists
    maneuver: Inspect, palpate and squeeze the joints, and test grip
    also_called: [hand exam, finger joints, MCP squeeze, grip strength, wrists]
    finding: Soft, warm, tender swelling of both wrists and of the second and third MCP and PIP joints of each hand. The DIP joints are spared. Grip is weak. No deformity.
    reason: Confirms synovitis and shows its pattern.
    critical: true
  - id: feet
    system: Feet and other joints
    maneuver: Squeeze the forefeet and screen the large joints and spine
    also_called: [feet, MTP squeeze, musculoskeletal, joint survey]
    finding: Squeezing either forefoot hurts. Elbows, shoulders, knees and spine move freely. No sausage toes or heel tenderness.
    reason: The number and kind of joints involved narrow the diagnosis.
  - id: skin
    system: Skin
    maneuver: Inspect the face, scalp, elbows and nails
    also_called: [nails, rash, nodules, scalp]
    finding: No rash, plaques, nail pits, nodules or skin tightening.
    reason: Psoriasis or a lupus rash would change the diagnosis.
  - id: eyes-mouth
    system: Eyes and mouth
    maneuver: Look at the eyes and oral lining
    also_called: [HEENT, conjunctivae, oral cavity, sclerae]
    finding: White sclerae and slightly pale conjunctivae. The mouth is moist, without ulcers.
    reason: Looks for scleritis, dryness, anemia and the ulcers of lupus.
  - id: lungs
    system: Lungs
    maneuver: Percuss and listen to the lung bases
    also_called: [chest, respiratory, breath sounds]
    finding: Resonant, with no crackles or rub.
    reason: Inflammatory arthritis can involve the lungs, above all in a smoker.
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [cardiac exam, heart sounds, cardiovascular]
    finding: Two normal sounds and no rub.
    expected: false
  - id: nerves
    system: Neurologic
    maneuver: Test hand sensation and provoke the median nerve
    also_called: [Tinel sign, Phalen test, sensation]
    finding: Sensation is intact. Tinel and Phalen tests are negative.
    expected: false
challenge:
  question: I interpret sign language, so my hands are my voice. Am I going to lose the use of them?
  sample_answer: >-
    I understand how much is at stake for you. With early treatment, most people avoid serious damage to
    their joints and keep working. I can't promise how you will respond, but we will keep adjusting
    until the swelling is controlled.
closure:
  sample: >-
    This has been painful and frightening, and I'm glad you came. I suspect rheumatoid arthritis, in which
    the body's defenses inflame the lining of the joints. Your work did not cause it. I'll order blood
    tests and X-rays of your hands and feet, and ask a joint specialist to see you within a few weeks,
    whatever they show. There are medicines that slow the disease itself. Some are unsafe in pregnancy,
    so keep your IUD for now, and we'll choose with your plans in mind. Carry on with naproxen, taken with
    food. Stopping smoking will make treatment work better, and I can help. What would you like to ask?
  items:
    - id: impression
      kind: impression
      text: Explains that an inflammatory arthritis, probably rheumatoid, is likely.
      cues: [rheumatoid arthritis, inflammatory arthritis, autoimmune, immune system]
    - id: workup
      kind: plan
      text: Orders blood tests and X-rays.
      cues: [X-rays, rheumatoid factor, anti-CCP, antibodies, x-ray]
    - id: referral
      kind: plan
      text: Refers her promptly for treatment that modifies the disease.
      cues: [joint specialist, rheumatologist, rheumatology, methotrexate, slow the disease]
    - id: tobacco
      kind: plan
      text: Advises her to stop smoking.
      cues: [stopping smoking, stop smoking, quit smoking, quitting]
    - id: challenge
      kind: challenge
      text: Gives realistic hope that early treatment will preserve the use of her hands.
      cues: [early treatment, treatment has changed, prevent damage, better treatments, protect your joints]
diagnoses:
  - name: Rheumatoid arthritis
    synonyms: [RA, rheumatoid disease, seropositive rheumatoid arthritis]
    history:
      - {text: Symmetrical small joint pain, items: [site, symmetry]}
      - {text: Morning stiffness over an hour, items: [stiffness-duration]}
      - {text: Four months of symptoms, items: [onset]}
      - {text: Joint swelling, items: [swelling]}
    exam:
      - {text: "Synovitis of wrists, MCP and PIP joints", items: [hands]}
      - {text: Tender forefeet on squeezing, items: [feet]}
  - name: Systemic lupus erythematosus
    synonyms: [SLE, lupus]
    history:
      - {text: Pain in many small joints, items: [site]}
      - {text: Fatigue, items: [fatigue]}
    exam:
      - {text: Symmetrical arthritis without deformity, items: [hands]}
  - name: Psoriatic arthritis
    synonyms: [PsA, psoriatic arthropathy]
    history:
      - {text: Father has psoriasis, items: [psoriasis]}
      - {text: Morning stiffness, items: [stiffness, stiffness-duration]}
    exam:
      - {text: Swollen finger joints, items: [hands]}
other_diagnoses:
  - {name: Viral arthritis, synonyms: [parvovirus arthritis, parvovirus B19 infection]}
  - {name: Sjögren syndrome, synonyms: [Sjogren syndrome, Sjogren disease]}
  - {name: Osteoarthritis, synonyms: [hand osteoarthritis, degenerative joint disease]}
  - {name: Reactive arthritis, synonyms: [postinfectious arthritis]}
tests:
  - {id: ccp, name: Anti-CCP antibody, also_called: [ACPA, cyclic citrullinated peptide], result: "186 U/mL (normal under 20)."}
  - {id: rf, name: Rheumatoid factor, also_called: [RF], result: "94 IU/mL (normal under 14)."}
  - {id: markers, name: Inflammatory markers, also_called: [ESR, CRP], result: "ESR 44 mm/h, CRP 23 mg/L."}
  - {id: ana, name: Antinuclear antibody, also_called: [ANA], result: "Negative."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "Hemoglobin 11.5 g/dL, MCV 87 fL, white cells 7,400/µL, platelets 428,000/µL."}
  - {id: cmp, name: Comprehensive metabolic panel, also_called: [CMP, liver and kidney function], result: "Creatinine 0.7 mg/dL, ALT 19 U/L, albumin 3.9 g/dL."}
  - {id: x-ray, name: X-rays of the hands and feet, also_called: [hand X-ray, radiographs], result: "Soft tissue swelling and thinning of bone around the MCP joints. No erosions."}
