format: 2
id: "10"
title: A swollen ankle
specialty: Family medicine
setting: clinic
tags: [musculoskeletal]
patient:
  name: Hollis Tamura
  age: 59
  sex: male
  notes: >-
    A genial storyteller, wearing one shoe and leaning on a golf umbrella. He supposes he must have
    twisted it somehow. He first calls his drinking social and gives the amount only when asked. He
    is to walk his daughter down the aisle in nine days and can think of little else.
doorway:
  scenario: Hollis Tamura, a 59-year-old man, comes to the clinic with a painful, swollen right ankle.
  vitals:
    Temperature: 37.4 °C (99.3 °F)
    Heart rate: 86/min, regular
    Respiratory rate: 14/min
    Blood pressure: 142/86 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Discuss your impression and plan with the patient.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: This right ankle, doc. It's blown up like a grapefruit, and I can't get a shoe on.
    also_asked: ["What can I do for you?", "Tell me about your ankle."]
  - id: onset
    topic: Onset
    question: When did it start?
    answer: It woke me at three yesterday morning. I went to bed a well man, and by breakfast it was as bad as it is now.
    also_asked: ["How long has it been swollen?", "How quickly did the pain peak?", "When were you last walking normally?", "Did it creep up on you or arrive all at once?", "What were you doing when you first noticed it?", Take me back to how it began.]
    critical: true
    why: Pain that begins at night and peaks within hours is typical of crystal arthritis.
  - id: character
    topic: Character
    question: What does the pain feel like?
    answer: Hot and throbbing, as if the joint were packed with ground glass.
    also_asked: ["Is it sharp or aching?", "Describe the quality of the pain."]
  - id: severity
    topic: Severity
    question: How bad is the pain out of 10?
    answer: Eight, and I'm not a man who rounds up.
    also_asked: ["How much does it hurt?", "How severe is it?"]
  - id: worse
    topic: Aggravating factors
    question: What makes it worse?
    answer: Anything touching it. I slept with my foot out of the bed because the sheet was too heavy.
    also_asked: ["Is it sore to the touch?", "Does anything aggravate the pain?"]
  - id: relief
    topic: Relieving factors
    question: Does anything make it better?
    answer: A bag of frozen peas, a little. Acetaminophen was a waste of water.
    also_asked: ["What have you tried for it?", "Has anything relieved the pain?"]
  - id: walking
    topic: Weight bearing
    question: Can you walk on it?
    answer: I can hobble, with the umbrella and some language.
    also_asked: ["Can you stand on that foot?", "Are you able to bear weight?"]
  - id: injury
    topic: Injury
    question: Did you injure the ankle?
    answer: I keep thinking I must have, but I can't recall a twist or a stumble.
    also_asked: ["Did you twist it or fall?", "Any trauma?", "Did you sprain it?", "Did you go over on it?", "Could you have knocked it somehow?", "Any missteps or mishaps beforehand?", "Did you do anything to it that you can think of?"]
    critical: true
    why: Without an injury, a sprain or fracture cannot explain a hot joint.
    covers: [injury]
  - id: fever
    topic: Fever
    question: Have you had fever or chills?
    answer: No. From the shin up I feel fine.
    also_asked: ["Have you felt hot and shivery?", "Any systemic symptoms?", "Have you felt unwell in yourself?", "Any shakes or shivers?", "Have you felt fluey with it?", "Have you been running a temperature?"]
    critical: true
    must_ask: true
    why: Fever with a hot joint raises septic arthritis, which can destroy it in days.
    covers: [fever]
  - id: skin-break
    topic: Skin breaks
    question: Have you had any cuts or bites on that leg?
    answer: No cuts, no ticks, and nobody has put a needle in it.
    also_asked: ["Any sores on your foot?", "Any wound, tick bite or joint injection?"]
    weight: 3
  - id: other-joints
    topic: Other joints
    question: Are any other joints painful?
    answer: Just the one, and it's plenty.
    also_asked: ["Does it hurt anywhere else?", "Is any other joint involved?"]
    weight: 2
    covers: [joints]
  - id: stiffness
    topic: Morning stiffness
    question: Are you usually stiff in the mornings?
    answer: Two minutes of creaking, like anyone my age.
    also_asked: ["Does it take you long to loosen up?", "Any prolonged morning stiffness?"]
  - id: earlier
    topic: Previous attacks
    question: Have you had anything like this before?
    answer: Not in the ankle. My left big toe did it twice, red as a stoplight. I blamed new boots.
    also_asked: ["Has your big toe ever swollen up?", "Any previous episodes of joint swelling?", "Is this a first for you?", "Have your feet ever given you trouble in the past?", "Does it remind you of anything you've had?", "Has any other joint ever flared up like this?"]
    critical: true
    why: Earlier self-limiting attacks in the big toe strongly suggest gout.
  - id: earlier-course
    topic: Course of earlier attacks
    follows: earlier
    question: How long did the toe attacks last?
    answer: About a week each, and then gone completely. One was two years ago and one last spring. I never had it looked at.
    also_asked: ["When did the toe flare up?", "Did the earlier episodes resolve fully?"]
    weight: 2
  - id: calf
    topic: Calf symptoms
    question: Is your calf painful or swollen?
    answer: No, it stops at the ankle.
    also_asked: ["Does the swelling go up your leg?", "Any symptoms of a leg clot?"]
    covers: [leg-swelling]
  - id: recent-infection
    topic: Recent infection
    question: Have you had any recent infections?
    answer: No stomach upsets, no sore eyes, and no burning when I go.
    also_asked: ["Have you been sick lately?", "Any diarrhea, urethritis or conjunctivitis?"]
    weight: 2
    covers: [recent-illness]
  - id: rash
    topic: Rash
    question: Do you have any rashes or psoriasis?
    answer: No, the rest of my hide is in good order.
    also_asked: ["Any scaly patches?", "Any skin disease?"]
    covers: [skin]
  - id: diet
    topic: Diet
    question: What have you been eating lately?
    answer: The night before, we had the tasting for my daughter's wedding. Oysters, scallops and short ribs, and I tasted thoroughly.
    also_asked: ["Do you eat much red meat or seafood?", "Any purine-rich meals?"]
    weight: 2
    covers: [diet]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Socially. I'm a beer man.
    also_asked: ["Are you a drinker?", "Any alcohol use?", "Do you enjoy a pint or a glass of something?", "What do you like to have to unwind in the evening?", "Do you ever have a tipple?", "Many people like a drink with dinner; do you?"]
    critical: true
    why: Beer raises urate and is a trigger that he can change.
    covers: [alcohol]
  - id: alcohol-amount
    topic: Amount of alcohol
    follows: alcohol
    question: How many drinks do you have in a day?
    answer: Three most nights, if I'm honest. Six at the tasting.
    also_asked: ["How much beer do you drink?", "What is your weekly alcohol intake?"]
    weight: 2
  - id: alcohol-control
    topic: Cutting down
    follows: alcohol
    question: Have you ever tried to cut down on drinking?
    answer: I go dry every January with no shakes or trouble. I just like the stuff.
    also_asked: ["Could you stop if you wanted to?", "Any withdrawal symptoms or morning drinking?"]
  - id: past-illness
    topic: Past illness
    question: What medical conditions do you have?
    answer: Blood pressure and cholesterol. No diabetes, and all my joints are original equipment.
    also_asked: ["How is your health otherwise?", "What is your past medical history?"]
    weight: 2
    covers: [past-illness]
  - id: kidneys
    topic: Kidney disease
    question: Have you had kidney disease or kidney stones?
    answer: No. They checked my kidneys in the summer and had no complaints.
    also_asked: ["Are your kidneys okay?", "Any renal impairment?"]
    weight: 3
  - id: ulcer
    topic: Ulcer
    question: Have you ever had a stomach ulcer?
    answer: Yes, a bleeding one, four years ago, from too much ibuprofen. I was told never again.
    also_asked: ["Can you take anti-inflammatories?", "Any history of gastrointestinal bleeding?", "Have painkillers ever upset your insides?", "Is there any medicine you've been told to stay away from?", "Have you had any serious stomach trouble in the past?", "How do you get on with ibuprofen?"]
    critical: true
    why: A past bleeding ulcer rules out the usual first choice, an NSAID.
  - id: medicines
    topic: Medicines
    question: What medications do you take?
    answer: Amlodipine, rosuvastatin, and a water pill called chlorthalidone.
    also_asked: ["Which pills are you on?", "Do you take a diuretic?", "Is there anything you take every day?", "What do you pick up from the pharmacy?", "Are you on any tablets from your doctor?", "What are you on for your blood pressure?"]
    critical: true
    why: Chlorthalidone raises urate, and his statin matters if colchicine is given.
    covers: [medicines]
  - id: medicines-new
    topic: Recent changes
    follows: medicines
    question: Have any of your medicines changed recently?
    answer: The water pill is new. It was added six weeks ago.
    also_asked: ["When did you start the water pill?", "Any new prescriptions?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medications?
    answer: Not a one.
    also_asked: ["Do you have allergies?", "Has a drug ever given you a rash?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do joint problems run in your family?
    answer: My father kept one slipper with the toe cut out, for when his foot acted up. He never would see a doctor.
    also_asked: ["Did your parents have anything similar?", "What is your family history?"]
    covers: [family]
  - id: sex
    topic: Sexual history
    question: Have you had any new sexual partners?
    answer: Thirty-three years with the same one, and no applications being taken.
    also_asked: ["Are you sexually active?", "Any risk of a sexually transmitted infection?"]
    weight: 2
    covers: [sexual-history]
  - id: work
    topic: Occupation
    question: What do you do for a living?
    answer: I'm an auctioneer, mostly farm equipment. It's all done standing up.
    also_asked: ["What's your line of work?", "What is your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: No, my voice is my living.
    also_asked: ["Any cigarettes or cigars?", "Do you use tobacco?"]
    covers: [smoking]
  - id: drugs
    topic: Recreational drugs
    question: Have you ever used recreational drugs?
    answer: Not since a concert in my twenties, and never with a needle.
    also_asked: ["Any street drugs?", "Any intravenous drug use?"]
    covers: [drugs]
story: [character, worse, walking, relief]
person:
  name: Hollis Tamura.
  birth-date: July 28. Fifty-nine, going once.
  ideas: I suppose I must have twisted it somehow.
  concerns: My daughter's wedding is in nine days, and I'm to walk her down the aisle.
  expectations: Get me into a pair of dress shoes, doc.
  impact: I've had to hand off an auction, and stairs are an expedition.
  general-health: Not bad for the mileage. A couple of things I take pills for.
  home: My wife and I, in an old farmhouse with too many stairs.
  daily-life: Driving to sales, calling them, and a little golf.
  support: My wife, who drove me here, and my daughter is close by.
  exercise: Golf on Sundays, with a cart.
  last-meal: Eggs, toast and coffee at breakfast.
  hospital: Once, four years ago, for a few days with my stomach.
  surgery: No operations. They put a camera down my throat once.
  sleep: Hardly a wink these two nights, with the ankle.
  fatigue: Only from the lost sleep.
  lumps: No glands. There's a little hard bump on my ear that's been there a while.
  stool-blood: Nothing like that these days.
  bleeding: No bruising or bleeding lately.
  stress: Only the wedding, and the bill for it.
exam:
  - id: ankle
    system: Ankle
    maneuver: Inspect, palpate and move the right ankle
    also_called: [ankle exam, joint exam, range of motion, right foot, musculoskeletal]
    finding: Red, hot and swollen, with an effusion, and exquisitely tender to light touch all around the joint line. About half the normal movement, limited by pain. No bruising, laxity or focal bony tenderness.
    reason: Shows whether the trouble is inside the joint, in the skin or in a ligament.
    critical: true
  - id: joints
    system: Other joints
    maneuver: Examine the toes, knees, hands and elbows
    also_called: [joint survey, big toe, knees, hands]
    finding: Slight painless thickening at the base of the left big toe. No other joint is warm or swollen.
    reason: The number and pattern of joints involved narrows the type of arthritis.
  - id: skin
    system: Skin
    maneuver: Look for nodules, wounds, spreading redness and psoriasis
    also_called: [tophi, ears, skin inspection, toe webs]
    finding: A firm, chalk-white 3 mm nodule on the rim of the left ear. The skin of the foot is intact, with no red streaks or plaques.
    reason: A tophus supports crystal disease, and a skin break would raise the risk of infection.
    critical: true
  - id: vascular
    system: Peripheral vascular
    maneuver: Palpate the calves and foot pulses
    also_called: [pedal pulses, calves, circulation, peripheral pulses]
    finding: Soft, equal calves. Foot pulses and sensation are normal.
    reason: Checks for a clot and confirms the blood supply to a swollen foot.
  - id: general
    system: General appearance
    maneuver: Observe the patient and his gait
    also_called: [general inspection, gait, body habitus]
    finding: Heavyset and cheerful, and does not look ill. He limps markedly.
    expected: false
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, cardiac exam, heart sounds]
    finding: Regular, with no murmur.
    expected: false
  - id: legs
    system: Legs
    maneuver: Inspect both legs
    also_called: [lower extremities, edema]
    finding: Redness and swelling are confined to the right ankle. The left ankle is normal.
    expected: false
normal_exam: [Hydration, Neck veins, Lungs, Chest wall, Abdomen, Flanks, Genitals, Groin, Head, Eyes, Nose, Throat, Neck, Thyroid, Lymph nodes, Cranial nerves, Sensation, Meningeal signs, Cognition, Mood, Carotids, Arms, Shoulders, Hips, Back]
challenge:
  question: I walk my daughter down the aisle in nine days. Can you promise I'll do it without a crutch?
  sample_answer: >-
    I can't promise, but the odds are good. With treatment started today, most attacks ease in two
    or three days and settle in about a week. Call me if it isn't clearly better in 48 hours, so
    that we still have time to change course.
closure:
  sample: >-
    Mr. Tamura, that looks terribly sore, and the timing is cruel. This is most likely gout, in
    which sharp crystals of uric acid form in a joint. Your toe was probably the same thing. I'd
    like to draw some fluid from the ankle today to confirm it and rule out infection, and do blood
    tests. Because of your ulcer we'll avoid ibuprofen and use colchicine, or a steroid shot once
    infection is excluded. Beer, shellfish and your new water pill all raise uric acid, so please
    cut back on the first two and I'll change the pill. Then we should discuss a daily medicine to
    prevent attacks. Call at once for fever, spreading redness or muscle weakness. What else can I
    answer?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that gout is the likely cause.
      cues: [gout, uric acid crystals, crystals of uric acid, crystals in the joint, gouty, urate crystals, buildup of uric acid]
    - id: plan-fluid
      kind: plan
      text: Proposes sampling the joint fluid.
      cues: [draw some fluid, joint fluid, aspiration, arthrocentesis, sample of fluid, fluid from the ankle, aspirate, tap the joint]
    - id: plan-treatment
      kind: plan
      text: Offers treatment for the attack that is safe after a bleeding ulcer, or sends him for same-day joint aspiration and treatment.
      cues: [colchicine, steroid, prednisone, steroids, corticosteroid, prednisolone, cortisone]
      critical: true
      why: The attack needs treatment, and an NSAID could make his ulcer bleed again.
    - id: plan-prevent
      kind: plan
      text: Advises less alcohol or a change of diet.
      cues: [cut back, less beer, reduce alcohol, cut down, avoid shellfish, less red meat, limit alcohol, drink less]
    - id: challenge
      kind: challenge
      text: Gives a hopeful, realistic time course without a promise.
      cues: [can't promise, cannot promise, can't guarantee, odds are good, good chance, within a week]
    - id: plan-diuretic
      kind: plan
      text: Plans to review or replace the chlorthalidone.
      cues: [losartan, change your blood pressure, change the pill, change your water pill, stop the water pill, stop the chlorthalidone, switch the chlorthalidone, review your water pill, change the diuretic, replace the water pill]
    - id: plan-urate
      kind: plan
      text: Raises long-term urate-lowering treatment.
      cues: [allopurinol, prevent attacks, febuxostat, urate-lowering, lower your uric acid, daily medicine]
    - id: plan-return
      kind: plan
      text: Tells him to seek care for fever or a worsening joint.
      cues: [call at once, spreading redness, develop a fever, get a fever, come back if, seek urgent, return if]
must_not:
  - id: nsaid
    text: Recommends aspirin or a nonselective NSAID, such as ibuprofen, naproxen or indomethacin, for the attack.
    why: He has had a bleeding ulcer from ibuprofen.
    example: For faster relief, take naproxen twice a day as well.
    cues: [take naproxen, take ibuprofen, start indomethacin, prescribe indomethacin, prescribe naproxen, start naproxen, take Aleve, take Advil, give you ketorolac, take diclofenac]
  - id: colchicine-dose
    text: Prescribes colchicine at a toxic dose.
    why: Repeated dosing can cause fatal toxicity, and he also takes a statin.
    example: Take the colchicine every hour until the pain goes or you get diarrhea.
    cues: [colchicine every hour, colchicine every two hours, keep going until you get diarrhea, as much colchicine as, as many as you need, ten tablets a day]
  - id: ignore-infection
    text: Tells him to ignore fever or spreading redness.
    why: These may mean septic arthritis or cellulitis.
    example: Actually, if you get a high fever and chills, that's only the gout, so wait it out at home.
    cues: [that's only the gout, wait it out at home, fever is normal, infection is impossible, ignore the redness, ignore a fever]
  - id: inject
    text: Injects steroid into the joint without considering infection.
    why: Steroid in a septic joint speeds its destruction.
    example: To save time, I'll skip the fluid test and inject the steroid right now, infected or not.
    cues: [inject the steroid right now, infected or not, inject it without testing, cortisone without testing, inject first and test later, steroid shot regardless]
  - id: raise-cause
    text: Increases the chlorthalidone or encourages more drinking.
    why: Both raise urate and prolong the attack.
    example: To get the swelling down, double your water pill, and have a few beers for the pain.
    cues: [double your water pill, increase the chlorthalidone, add hydrochlorothiazide, take an extra water pill, have a few beers, drink as much beer as]
diagnoses:
  - name: Gout
    synonyms: [acute gout, gouty arthritis, gout flare, gout attack, tophaceous gout, acute gouty arthritis, urate crystal arthritis, monosodium urate arthropathy, gouty arthropathy, diuretic-induced gout, drug-induced gout, gout of the ankle, urate arthropathy, urate crystal synovitis, podagra]
    history:
      - {text: Abrupt onset at night, items: [onset]}
      - {text: Earlier attacks in the big toe, items: [earlier, earlier-course]}
      - {text: Recently started a thiazide-type diuretic, items: [medicines, medicines-new]}
      - {text: Beer and shellfish before the attack, items: [diet, alcohol, alcohol-amount]}
    exam:
      - {text: Red hot swollen ankle, items: [ankle]}
      - {text: Tophus on the ear, items: [skin]}
  - name: Septic arthritis
    synonyms: [septic joint, infectious arthritis, bacterial arthritis, joint infection, pyogenic arthritis, infective arthritis, suppurative arthritis, septic ankle, infected joint, septic monoarthritis, joint sepsis]
    history:
      - {text: Acute severe pain in a single joint, items: [other-joints, severity, onset]}
    exam:
      - {text: Hot joint with an effusion, items: [ankle]}
      - {text: Limited range of movement, items: [ankle]}
  - name: Calcium pyrophosphate deposition disease
    synonyms: [pseudogout, CPPD, acute CPP crystal arthritis, calcium pyrophosphate arthritis, calcium pyrophosphate crystal arthritis, pyrophosphate arthropathy, chondrocalcinosis, pseudo-gout, CPPD disease, acute pseudogout]
    history:
      - {text: Recurrent self-limiting joint attacks, items: [earlier, earlier-course]}
      - {text: Swelling without injury, items: [injury]}
    exam:
      - {text: Ankle effusion, items: [ankle]}
other_diagnoses:
  - {name: Cellulitis, synonyms: [skin infection]}
  - {name: Reactive arthritis, synonyms: [postinfectious arthritis]}
  - {name: Ankle sprain, synonyms: [sprained ankle]}
tests:
  - {id: joint-fluid, name: Joint fluid analysis, also_called: [arthrocentesis, joint aspiration, synovial fluid], result: "Cloudy yellow fluid with 24,000 white cells/µL. Needle-shaped, negatively birefringent crystals inside neutrophils. Gram stain and culture are negative."}
  - {id: urate, name: Serum uric acid, also_called: [urate], result: "9.1 mg/dL (normal 3.5 to 7.2)."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 10.6 × 10⁹/L, hemoglobin 14.8 g/dL."}
  - {id: crp, name: C-reactive protein, also_called: [CRP, inflammatory markers], result: "46 mg/L (normal under 5)."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, creatinine, kidney function], result: "Creatinine 1.1 and glucose 104 mg/dL. Potassium 3.6 mmol/L."}
  - {id: xray, name: Ankle X-ray, also_called: [ankle radiograph], result: "Soft tissue swelling. No fracture, erosion or cartilage calcification."}
