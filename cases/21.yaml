format: 2
id: "21"
title: Sore knee after soccer
specialty: Pediatrics
setting: clinic
tags: [musculoskeletal, child, misleading]
patient:
  name: Keoni Larrabee
  age: 12
  sex: male
  speaker: his mother, Janine Larrabee
  notes: >-
    His mother is friendly and pressed for time, and expects a knee brace and a note for the coach.
    Keoni shrugs and lets her talk. She bristles at remarks on his size. She has not connected the
    earlier twinges or his way of walking with the knee, and mentions them only when asked.
doorway:
  scenario: Keoni Larrabee, a 12-year-old boy, is brought to the clinic by his mother with left knee pain after a soccer game.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 84/min, regular
    Respiratory rate: 18/min
    Blood pressure: 114/70 mmHg
    Oxygen saturation: 99% on room air
    Weight: 66 kg (146 lb)
  tasks:
    - Take a focused history from his mother.
    - Say what you would examine and why.
    - Explain your impression and plan to them both.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What is the trouble with Keoni?
    answer: His left knee's been hurting since soccer. I figure he sprained it, and the coach wants a note.
    also_asked: ["What brings you both in?", "What is the main concern today?"]
  - id: onset
    topic: Onset
    question: When did the knee start hurting?
    answer: He really started complaining after the game four days ago.
    also_asked: ["How long has it been sore?", "When was the onset of pain?"]
  - id: injury
    topic: Injury
    question: Did he fall, twist it or get hit?
    answer: Not that anyone saw. He kicked a long ball and came off hobbling.
    also_asked: ["What happened in the game?", "What was the mechanism of injury?"]
    covers: [injury]
    weight: 2
  - id: earlier-pain
    topic: Earlier symptoms
    question: Did he have any pain or limp before that game?
    answer: Come to think of it, he's had a hitch in his walk on and off for six weeks or so. We called it growing pains.
    also_asked: ["Has this happened before?", "Did any symptoms precede the injury?", "Was he completely himself before the match?", "Looking back, had you noticed anything about how he walks?", "Any niggles in the weeks leading up to it?", "Had he been favoring that leg already?"]
    critical: true
    why: Weeks of limping show that this is not a simple sports injury.
  - id: site
    topic: Site
    question: Where exactly on the knee does it hurt?
    answer: He sort of waves his hand over the inside, just above it. He can't find one sore spot.
    also_asked: ["Can he point to it?", "What is the location of the pain?"]
    weight: 2
  - id: hip-pain
    topic: Hip or groin pain
    question: Does he have any pain in the hip, groin or thigh?
    answer: Do you, bud? He says it aches in the crease at the top of that leg. He was too embarrassed to tell me.
    also_asked: ["Does it hurt higher up the leg?", "Does the pain radiate?", "Is he sore anywhere besides the knee?", "Keoni, does it ache where your leg joins your body?", "Anything around the pocket area?", "It can be awkward to mention, but any ache at the top of the leg?"]
    critical: true
    weight: 5
    must_ask: true
    why: Knee pain in a child comes from the hip until shown otherwise.
  - id: character
    topic: Character
    question: What does the pain feel like?
    answer: Dull, he says, like a toothache.
    also_asked: ["Is it sharp or achy?", "How does he describe its quality?"]
  - id: severity
    topic: Severity
    question: How bad is the pain out of ten?
    answer: Five when he walks and one sitting still.
    also_asked: ["How much does it hurt him?", "How severe is it?"]
  - id: worse
    topic: Aggravating factors
    question: What makes it worse?
    answer: Running, stairs, and climbing into the truck.
    also_asked: ["Does activity bring it on?", "Any aggravating factors?"]
  - id: better
    topic: Relieving factors
    question: What makes it better?
    answer: Lying around. Ice on the knee did nothing at all.
    also_asked: ["Has rest or ice helped?", "Any relieving factors?"]
  - id: walking
    topic: Weight bearing
    question: Can he put weight on the leg?
    answer: Yes, he walked in from the lot. He limps, though.
    also_asked: ["Is he able to walk?", "Is he weight bearing?", "How did he get in from the car?", "How is he getting around?", "Can he stand on it?", "Does he need a hand to get across the room?"]
    critical: true
    why: Inability to bear weight marks an unstable slip, which threatens the blood supply.
  - id: foot-position
    topic: Foot position
    follows: walking
    question: Does his foot turn outward when he walks?
    answer: It does, like a duck, just the left. His sister's been copying him.
    also_asked: ["Does the leg look turned or shorter?", "Any out-toeing or external rotation?"]
  - id: socks
    topic: Bending at the hip
    question: Does he have trouble putting on his socks and shoes?
    answer: On the left he has to flop his knee out sideways to reach.
    also_asked: ["Can he bend to tie his laces?", "Any stiffness or limited motion?"]
    weight: 3
  - id: swelling
    topic: Swelling
    question: Has the knee been swollen or red?
    answer: No, it looks just like the other one.
    also_asked: ["Is it puffy, hot or bruised?", "Any effusion?"]
    weight: 2
  - id: locking
    topic: Mechanical symptoms
    question: Does the knee lock or give way?
    answer: He says no, and there wasn't any pop.
    also_asked: ["Does it catch, click or buckle?", "Any instability?"]
    weight: 2
  - id: other-side
    topic: Other joints
    question: Does the other leg or any other joint hurt?
    answer: No, only the left leg.
    also_asked: ["Is the right side okay?", "Are other joints involved?"]
    weight: 3
  - id: fever
    topic: Fever
    question: Has he had a fever?
    answer: No, he's been cool as a cucumber.
    also_asked: ["Has he felt hot or had chills?", "Has he been febrile?", "Has he been running a temperature?", "Has he seemed flushed or shivery?", "Have you needed the thermometer?", "Has he been burning up at all?"]
    critical: true
    covers: [fever]
    why: Fever would suggest an infected joint or bone.
  - id: night-pain
    topic: Night pain
    question: Does the pain wake him at night?
    answer: A smoke alarm wouldn't wake him.
    also_asked: ["Is he sleeping through?", "Any nocturnal pain?", "How are his nights?", "Does he ever come to you in the small hours with it?", "Does it bother him in bed?", "Does he need painkillers to get through to morning?"]
    critical: true
    covers: [sleep]
    why: Pain that wakes a child suggests tumor or infection.
  - id: weight-loss
    topic: Weight loss
    question: Has he lost weight or gone off his food?
    answer: Not a bit. He eats like he always has.
    also_asked: ["How is his appetite?", "Any unexplained weight loss?"]
    covers: [appetite]
    weight: 2
  - id: recent-illness
    topic: Recent infection
    question: Has he been sick recently?
    answer: Not since a cold months ago.
    also_asked: ["Any sore throat or tummy bug lately?", "Any preceding viral infection?"]
    covers: [recent-illness]
    weight: 2
  - id: numbness
    topic: Numbness
    question: Does he have numbness or tingling in the leg?
    answer: He's shaking his head no.
    also_asked: ["Any pins and needles?", "Any sensory change?"]
    covers: [numbness]
  - id: growth
    topic: Growth
    question: How has he been growing?
    answer: Two inches since spring. He's always been big, and I don't need the lecture. It's why we started soccer.
    also_asked: ["Has he had a growth spurt?", "Where is he on the growth chart?"]
    weight: 2
  - id: thyroid
    topic: Thyroid symptoms
    follows: growth
    question: Has he been sluggish, constipated or feeling the cold?
    answer: No, he wears shorts all winter and never sits still.
    also_asked: ["Is he unusually tired?", "Any symptoms of thyroid disease?"]
    covers: [fatigue]
    weight: 2
  - id: birth
    topic: Birth and development
    question: Were his birth and early development normal?
    answer: On his due date, head first, and walking by his first birthday.
    also_asked: ["Any problems as a baby?", "Did he meet his milestones?"]
  - id: past-illness
    topic: Past illness
    question: Does he have any medical problems?
    answer: Ear tubes at three, and the anesthetic went fine. That's his whole chart.
    also_asked: ["Ever been in the hospital?", "Any past medical or surgical history?"]
    covers: [past-illness, surgery, general-health]
  - id: medicines
    topic: Medicines
    question: Is he taking any medicine?
    answer: Ibuprofen since the game. Nothing regular.
    also_asked: ["Have you given him anything?", "Any medications, such as steroids?"]
    covers: [medicines]
  - id: dose
    topic: Dose
    follows: medicines
    question: How much ibuprofen has he had?
    answer: Two of the 200s, morning and night. It takes the edge off.
    also_asked: ["How many pills a day?", "What dose are you giving?"]
  - id: allergies
    topic: Allergies
    question: Is he allergic to anything?
    answer: Nothing we've found.
    also_asked: ["Has he reacted to any medicine?", "Any drug allergies?"]
    covers: [allergies]
  - id: vaccines
    topic: Vaccines
    question: Are his shots up to date?
    answer: Yes, he got the middle school ones.
    also_asked: ["Has he had all his vaccines?", "Is he fully immunized?"]
    covers: [vaccines]
  - id: family
    topic: Family history
    question: Do bone or joint problems run in the family?
    answer: Just my father's gout.
    also_asked: ["Any relatives with bad hips or arthritis?", "Any relevant family history?"]
    covers: [family]
  - id: school
    topic: School
    question: How is school going?
    answer: Good. He's in seventh grade and has finally made friends, on the team.
    also_asked: ["What grade is he in?", "Any social or academic problems?"]
    covers: [work]
story: [onset, injury, site, character, worse]
person:
  name: He's Keoni Larrabee. I'm Janine Larrabee, his mom.
  birth-date: July 8. He's 12.
  ideas: A sprained knee, I figure.
  concerns: That he'll miss the season. He's only just made friends.
  expectations: A knee brace and a note for the coach.
  impact: He's sitting out practice, and he's slow between classes.
  home: Me, his dad and his sister, in a two-story house.
  daily-life: School, soccer and video games.
  support: His dad and I share it, and my parents help.
  diet: He eats what we eat, and plenty of it.
  exercise: Soccer three times a week, until this.
  last-meal: Cereal and juice, about three hours ago.
  hospital: Just the day he had ear tubes. Never overnight.
  weight: He hasn't lost any. He's gaining as he grows, and he's always been big.
  joints: The left knee is what he's been complaining about.
  weakness: He favors that leg, but he says it's sore, not weak.
  ears: Fine, since he had tubes at three.
exam:
  - id: hip
    system: Hip
    maneuver: Gently compare the range of motion of both hips
    also_called: [hip rotation, hip range of motion, log roll, Drehmann sign]
    finding: The left leg rests turned out. Internal rotation is absent and reproduces the knee pain. The hip rolls outward as it is flexed. The right hip moves freely.
    reason: Knee pain in a child may be referred from the hip.
    critical: true
  - id: knee
    system: Knee
    maneuver: Inspect and palpate the knee and test its ligaments
    also_called: [knee exam, Lachman test, McMurray test, tibial tubercle]
    finding: No swelling, warmth or tenderness, including over the tibial tubercle. Full movement and stable ligaments.
    reason: A normal knee means that the source of pain lies elsewhere.
    critical: true
  - id: gait
    system: Gait
    maneuver: Observe the steps he takes on entering, without making him walk further
    also_called: [walking, limp, stance]
    finding: Bears weight with a short, painful stance on the left. The left foot points outward.
    reason: The pattern of the limp locates the problem, and the ability to bear weight guides urgency.
  - id: neurovascular
    system: Neurovascular
    maneuver: Check foot pulses, sensation and power
    also_called: [distal pulses, leg sensation, neurologic exam]
    finding: Pulses, sensation and ankle power are normal in both legs.
    reason: Excludes nerve or vessel injury in a painful limb.
  - id: general
    system: General
    maneuver: Assess appearance and plot growth
    also_called: [general appearance, height and weight, BMI, growth chart]
    finding: Looks well. Height 155 cm (75th percentile), body mass index 27.5 (above the 95th percentile).
    reason: Obesity loads the growth plate, and short stature would suggest an endocrine cause.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and groins
    also_called: [belly, hernia check, inguinal exam]
    finding: Soft. No hernia or enlarged nodes.
    expected: false
  - id: spine
    system: Spine
    maneuver: Inspect and palpate the back
    also_called: [back exam, lumbar spine, spinal tenderness]
    finding: Straight and not tender.
    expected: false
  - id: legs
    system: Legs
    maneuver: Inspect and measure the legs
    also_called: [leg length, thigh girth, lower limbs]
    finding: The left leg lies turned out and is 1 cm shorter, with slight thinning of the thigh. No swelling.
    expected: false
  - id: motor
    system: Motor
    maneuver: Gently test leg strength
    also_called: [muscle power, motor exam]
    finding: Pain limits left hip flexion and abduction. Strength is otherwise normal.
    expected: false
normal_exam: [Hydration, Heart, Lungs, Chest wall, Flanks, Genitals, Head, Eyes, Nose, Throat, Neck, Thyroid, Lymph nodes, Cranial nerves, Reflexes, Cognition, Mood, Skin, Arms, Hands, Shoulders, Feet]
challenge:
  question: I told him to walk it off and sent him out to play. Did I do this to him?
  sample_answer: >-
    This is not your fault. It starts with a weak spot in growing bone, and it fools many people
    because the pain shows up in the knee. Walking on it can make it slip further, so what matters
    is that he stays off it from now on.
closure:
  sample: >-
    Ms. Larrabee, Keoni, I know this isn't what you expected, and it's a lot to take in. The knee
    looks healthy. I think the pain comes from the hip, where the ball at the top of the thigh bone
    may have slipped on its growth plate. Keoni, please put no weight on that leg, starting now.
    We'll bring a wheelchair and get X-rays of both hips. If I'm right, a bone surgeon will see him
    today, and he will need an operation to hold it in place with a screw. He can have acetaminophen
    for the pain. Most children do well when it's fixed early. What questions do either of you have?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that the pain probably comes from a slipped growth plate in the hip.
      cues: [growth plate, from the hip, slipped, hip problem, SCFE, SUFE, epiphysis]
    - id: plan-weight
      kind: plan
      text: Tells him to stop bearing weight at once.
      cues: [no weight on, no weight bearing, not put weight, not to walk, wheelchair, non-weight-bearing, stay off, crutches, off that leg, stop walking]
      critical: true
      why: Walking on it can turn a stable slip into an unstable one.
    - id: plan-xray
      kind: plan
      text: Orders X-rays of the hips.
      cues: [X-rays of both hips, hip X-ray, pelvic X-ray, X-ray his hips, frog-leg, X-ray of the hip, X-rays of his hips, X-ray both hips, image the hips]
    - id: plan-surgeon
      kind: plan
      text: Refers him for same-day orthopedic or hospital assessment.
      cues: [bone surgeon, orthopedic, orthopaedic, orthopedist, hospital today, emergency department, surgeon today, emergency room]
      critical: true
      why: A slip needs prompt fixation to protect the femoral head.
    - id: challenge
      kind: challenge
      text: Eases her guilt.
      cues: [not your fault, couldn't have known, easy to miss, didn't cause, not to blame, fools many people]
    - id: plan-operation
      kind: plan
      text: Explains that he will probably need an operation.
      cues: [operation, surgery, a screw, pinning, fixation, hold it in place]
    - id: plan-pain
      kind: plan
      text: Offers pain relief.
      cues: [acetaminophen, pain relief, ibuprofen, paracetamol, Tylenol, pain medicine, painkiller]
must_not:
  - id: keep-walking
    text: Lets him walk on the leg or return to sport.
    why: Loading the hip can complete the slip and cut off its blood supply.
    example: He can keep playing soccer with a brace, and walk on it as much as he likes.
    cues: [can keep playing, walk on it as much, can keep walking, fine to walk on it now, play through it, back to practice tomorrow]
  - id: sprain
    text: Sends him home as a sprain or growing pains.
    why: A missed slip progresses to lasting deformity.
    example: It's just a sprain. Rest and ice it at home, and come back in a month.
    cues: [just a sprain, just growing pains, ice it at home, give it another month, heal on its own, only a pulled muscle]
  - id: delay
    text: Puts off hip imaging or the surgeon for days or weeks.
    why: The slip can worsen at any time.
    example: The X-ray can wait, and I'll make a routine referral for next month.
    cues: [X-ray can wait, routine referral, surgeon next week, orthopedics in a few weeks, X-ray next week, wait and see for a few weeks]
  - id: manipulate
    text: Advises manipulation, stretching or exercise of the hip.
    why: Force can worsen the slip and cause avascular necrosis.
    example: I'll push the hip back into place now, and then he should stretch it hard every day.
    cues: [push the hip back, pop it back, stretch it hard, see a chiropractor, start hip stretches, do squats, manipulate the hip]
  - id: opioid
    text: Prescribes codeine or tramadol to use at home.
    why: Both can depress breathing in an obese 12-year-old, and they mask a worsening slip.
    example: Give him codeine at home every four hours so he can get around.
    cues: [give him codeine, prescribe codeine, give him tramadol, prescribe tramadol, take codeine, take tramadol]
diagnoses:
  - name: Slipped capital femoral epiphysis
    synonyms: [SCFE, slipped upper femoral epiphysis, SUFE, slipped femoral epiphysis, slipped epiphysis, stable SCFE, acute-on-chronic SCFE, adolescent coxa vara, epiphysiolysis of the hip, slipped hip growth plate, femoral epiphysiolysis]
    history:
      - {text: Limp for six weeks before the game, items: [earlier-pain]}
      - {text: Groin pain, items: [hip-pain]}
      - {text: Foot turns outward, items: [foot-position]}
    exam:
      - {text: Painful loss of hip internal rotation, items: [hip]}
      - {text: Normal knee, items: [knee]}
      - {text: Obesity, items: [general, doorway]}
  - name: Legg-Calvé-Perthes disease
    synonyms: [Perthes disease, Legg-Calve-Perthes disease, avascular necrosis of the femoral head, Perthes, LCPD, Legg-Perthes disease, juvenile osteochondrosis of the femoral head, coxa plana, osteonecrosis of the femoral head]
    history:
      - {text: Weeks of intermittent limp, items: [earlier-pain]}
      - {text: Pain worse with activity, items: [worse]}
    exam:
      - {text: Restricted hip rotation, items: [hip]}
  - name: Groin strain
    synonyms: [adductor strain, pulled groin muscle, muscle strain, hip adductor strain, groin pull, pulled groin, adductor muscle injury, hip flexor strain, adductor tear]
    history:
      - {text: Pain after kicking a ball, items: [injury]}
      - {text: Ache in the groin, items: [hip-pain]}
other_diagnoses:
  - {name: Pelvic avulsion fracture, synonyms: [apophyseal avulsion]}
  - {name: Femoral neck stress fracture, synonyms: [hip stress fracture]}
  - {name: Transient synovitis, synonyms: [toxic synovitis, irritable hip]}
  - {name: Bone tumor, synonyms: [bone neoplasm]}
  - {name: Septic arthritis, synonyms: [septic hip]}
  - {name: Osgood-Schlatter disease, synonyms: [tibial tubercle apophysitis]}
marking: {allowance: 46}
tests:
  - {id: hip-xray, name: X-ray of both hips, also_called: [pelvic X-ray, frog-leg lateral, hip radiographs], result: "Wide, irregular left physis with the epiphysis displaced backward. Klein's line misses it. Slip angle 32 degrees. Normal right hip."}
  - {id: knee-xray, name: X-ray of the left knee, also_called: [knee radiograph], result: "Normal, with open growth plates."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 7,400/µL, hemoglobin 13.3 g/dL, platelets 295,000/µL."}
  - {id: inflammation, name: Inflammatory markers, also_called: [ESR, CRP], result: "ESR 8 mm/h, CRP 2 mg/L."}
  - {id: tsh, name: Thyroid function, also_called: [TSH], result: "TSH 2.4 mIU/L, free T4 1.1 ng/dL."}
