format: 2
id: "23"
title: Pain in the upper belly
specialty: Emergency medicine
setting: emergency
tags: [gastrointestinal]
patient:
  name: Nestor Jablonski
  age: 49
  sex: male
  notes: >-
    Hunched forward over a basin, answering in short bursts. Polite until he feels accused of
    drinking, which killed his father. He would like something for the pain.
doorway:
  scenario: Nestor Jablonski, a 49-year-old man, comes to the emergency department with upper abdominal pain.
  vitals:
    Temperature: 37.7 °C (99.9 °F)
    Heart rate: 108/min, regular
    Respiratory rate: 20/min
    Blood pressure: 132/80 mmHg
    Oxygen saturation: 96% on room air
  tasks:
    - Take a focused history.
    - Say what you would examine and why.
    - Explain the likely cause and the first steps in treatment.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What brought you in tonight?
    answer: My stomach. I've never had pain like it. Sorry, I can't sit back.
    also_asked: ["Tell me what's wrong.", "What is your chief complaint?"]
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Seven hours ago, a bit after dinner. It took about half an hour to get this bad.
    also_asked: ["How long have you been hurting?", "Was the onset sudden or gradual?"]
    weight: 2
  - id: meal
    topic: Last meal
    follows: onset
    question: What had you eaten?
    answer: Fried perch and fries at the fire hall. Nothing since. Everyone else is fine.
    also_asked: ["Did it follow a greasy meal?", "When was your last oral intake?"]
    covers: [last-meal]
    weight: 2
  - id: site
    topic: Site
    question: Where is the pain?
    answer: High up in the middle, under the breastbone.
    also_asked: ["Show me where it hurts.", "What is its location?"]
    covers: [belly-pain]
  - id: radiation
    topic: Radiation
    question: Does the pain go anywhere else?
    answer: Straight through to my back.
    also_asked: ["Do you feel it in your back or shoulder?", "Does it radiate?", "Does it stay in that one spot?", "Does it travel at all?", "Is anywhere else sore along with it?", "Does it seem to go right through you?"]
    critical: true
    covers: [back-pain]
    why: Pain boring through to the back points to the pancreas, and raises the question of the aorta.
  - id: character
    topic: Character
    question: What does it feel like?
    answer: A drill. Deep. Not ripping, just boring in.
    also_asked: ["Is it sharp, burning or tearing?", "Describe the quality of the pain."]
  - id: pattern
    topic: Pattern
    question: Is it constant, or does it come and go?
    answer: Constant. Not one minute off.
    also_asked: ["Does it come in waves?", "Is it colicky?"]
  - id: severity
    topic: Severity
    question: How bad is it from zero to ten?
    answer: Nine.
    also_asked: ["How much does it hurt?", "Rate the severity for me."]
  - id: better
    topic: Relieving factors
    question: Does anything ease it?
    answer: Leaning forward, a little. Antacids did nothing.
    also_asked: ["Is any position more comfortable?", "Any relieving factors?"]
  - id: worse
    topic: Aggravating factors
    question: What makes it worse?
    answer: Lying flat. Even a sip of water.
    also_asked: ["Does eating or lying down hurt more?", "Any exacerbating factors?"]
  - id: vomiting
    topic: Vomiting
    question: Have you vomited?
    answer: Five or six times. It doesn't help.
    also_asked: ["Have you been throwing up?", "Any nausea or emesis?"]
    covers: [nausea]
    weight: 1
  - id: vomit-blood
    topic: Blood in vomit
    follows: vomiting
    question: Was there blood in the vomit?
    answer: No. Dinner, then yellow stuff.
    also_asked: ["Did it look like coffee grounds?", "Any hematemesis?", "What did you bring up?", "What color was it when you were sick?", "Anything red or dark in the basin?", "Did anything about what came up alarm you?"]
    critical: true
    why: Blood would suggest a bleeding ulcer or a tear in a man who takes naproxen.
  - id: earlier
    topic: Earlier attacks
    question: Have you had pain like this before?
    answer: Smaller ones. Four since summer, under the right ribs, after pizza or wings.
    also_asked: ["Is this the first time?", "Any previous episodes after fatty food?", "Have you had any milder twinges in the past?", "Does rich food ever disagree with you?", "Has your tummy played up like this at other times?", "Looking back, were there any warning bouts?"]
    critical: true
    why: Short attacks after fatty meals point to gallstones as the cause.
  - id: earlier-length
    topic: Length of earlier attacks
    follows: earlier
    question: How long did those earlier attacks last?
    answer: An hour or two, then gone. So I never had it looked at.
    also_asked: ["Did the old ones pass by themselves?", "What was the duration of the previous episodes?"]
  - id: jaundice
    topic: Jaundice
    question: Have your eyes or skin turned yellow?
    answer: My wife thought my eyes looked off, under these lights.
    also_asked: ["Has anyone said you look yellow?", "Any jaundice?"]
    weight: 3
  - id: urine
    topic: Urine
    question: Has your urine changed?
    answer: Dark tonight, like iced tea. Not much of it. No burning.
    also_asked: ["What color is your pee?", "Any urinary symptoms?"]
    covers: [urine]
    weight: 2
  - id: stools
    topic: Stools
    question: How have your bowel movements been?
    answer: Normal this morning. Brown, not black. I'm passing gas.
    also_asked: ["Any diarrhea or tarry stools?", "Any melena or constipation?"]
    covers: [bowels, stool-blood]
  - id: fever
    topic: Fever
    question: Have you had fever or shaking chills?
    answer: Sweaty from the pain. No chills.
    also_asked: ["Have you been shivering?", "Any rigors?", "Have you felt hot and cold?", "Have you had the shakes at all?", "Have you been running a temperature?", "Have you felt fluish with it?"]
    critical: true
    covers: [fever]
    why: Fever and rigors with jaundice would mean an infected bile duct that needs urgent drainage.
  - id: chest
    topic: Chest pain
    question: Do you have chest pain?
    answer: No. Nothing in the chest, arm or jaw.
    also_asked: ["Any pressure over your heart?", "Any angina?", "Any tightness higher up?", "Any heaviness behind the breastbone?", "Any discomfort in your arm or jaw?", "Does it feel as if something is sitting on your ribs?"]
    critical: true
    covers: [chest-pain]
    why: A heart attack can present as upper belly pain with sweating and vomiting.
  - id: breathing
    topic: Breathing
    question: Are you short of breath?
    answer: No. A big breath hurts my belly, is all.
    also_asked: ["Can you catch your breath?", "Any dyspnea?"]
    covers: [breathlessness]
  - id: weight
    topic: Weight
    question: Has your weight changed lately?
    answer: Down forty pounds in eight months. On purpose, with those diet shakes.
    also_asked: ["Have you been dieting?", "Any rapid weight loss?"]
    covers: [weight]
    weight: 2
  - id: injury
    topic: Injury
    question: Have you had a blow to the belly?
    answer: No, nothing hit me.
    also_asked: ["Any accidents or falls?", "Any abdominal trauma?"]
    covers: [injury]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Heartburn sometimes. Sugar and cholesterol were okay at my physical.
    also_asked: ["Any ulcers, diabetes or high triglycerides?", "What is your medical history?"]
    covers: [past-illness]
  - id: surgery
    topic: Operations
    question: Have you had any operations or procedures?
    answer: None. No scopes. I've got all my parts.
    also_asked: ["Do you still have your gallbladder?", "Any surgery or endoscopy?"]
    covers: [surgery]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Naproxen for my shoulder, about twice a week. No weight-loss shots.
    also_asked: ["Any pills or injections?", "Do you use NSAIDs or other medications?"]
    covers: [medicines]
    weight: 2
  - id: allergies
    topic: Allergies
    question: Are you allergic to any drugs?
    answer: No. Give me whatever you've got.
    also_asked: ["Ever reacted badly to a medicine?", "Any known allergies?"]
    covers: [allergies]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: None. Not ever. You're the third person to ask.
    also_asked: ["Were you drinking tonight?", "Any binges or regular alcohol use?", "I ask everyone this, do you ever have a beer or a glass of wine?", "Do you enjoy a drink now and then?", "How many units would you have in a week?", "Was there anything stronger than soda with dinner?", "Are you teetotal?"]
    critical: true
    covers: [alcohol]
    must_ask: true
    why: Alcohol and gallstones are the two main causes of pancreatitis, and are managed differently.
  - id: smoking
    topic: Tobacco and drugs
    question: Do you smoke or take drugs?
    answer: Quit cigarettes at thirty. No drugs. They test us.
    also_asked: ["Any cigarettes or street drugs?", "Any tobacco or substance use?"]
    covers: [smoking, drugs]
  - id: family
    topic: Family history
    question: What runs in your family?
    answer: Mom and my sister had their gallbladders out. Dad drank himself to death.
    also_asked: ["Do relatives have stomach trouble?", "Any family history of gallstones?"]
    covers: [family]
  - id: work
    topic: Occupation
    question: What is your line of work?
    answer: I run a tower crane.
    also_asked: ["What do you do?", "What is your occupation?"]
    covers: [work]
story: [onset, site, character, vomiting]
person:
  name: Nestor Jablonski.
  birth-date: March 9. I'm 49.
  ideas: I figured bad fish, at first. Now I don't know.
  concerns: That it's what my dad had. He came in here with his belly too.
  expectations: Something for the pain. Please. Then tell me what it is.
  impact: I can't do a thing. I can't even lie down.
  general-health: Pretty good. I passed my work physical.
  home: Me and my wife, in our own house.
  daily-life: Up at five, in the cab all day. I help out at the fire hall.
  support: My wife. She drove me in.
  diet: Diet shakes on weekdays. I cheat on weekends.
  exercise: I climb the crane every day. That's about it.
  supplements: Just the diet shakes. No vitamins or herbs.
  sweats: I've been sweating since the pain started.
  appetite: Fine until dinner. Now I can't look at food.
  fatigue: Tonight's worn me out. I was fine before.
  sleep: Not a wink tonight. Usually fine.
  thirst: My mouth's bone dry.
  vision: I see fine.
  palpitations: It's going a bit fast. No skipping.
  heartburn: Sometimes. This isn't that.
  joints: One achy shoulder, for years. Nothing new.
  skin: No rash or itch.
  anxiety: Not usually. Tonight I'm scared.
  sexual-history: Just my wife. No problems there.
exam:
  - id: abdomen
    system: Abdomen
    maneuver: Listen and palpate, testing for guarding, rebound and Murphy's sign
    also_called: [abdominal exam, belly, Murphy's sign, bowel sounds]
    finding: Very tender in the epigastrium, with voluntary guarding, and mildly so under the right ribs. No rigidity, rebound or pulsatile mass. Murphy's sign negative. Quiet bowel sounds.
    reason: Locates the inflammation and looks for perforation or an inflamed gallbladder.
    critical: true
  - id: general
    system: General appearance
    maneuver: Assess alertness, hydration and perfusion
    also_called: [general look, volume status, capillary refill]
    finding: Alert and sweating, bent forward. Dry mouth. Capillary refill two seconds.
    reason: Vomiting and fluid shifts can lead to shock.
  - id: eyes
    system: Eyes
    maneuver: Inspect the sclerae
    also_called: [scleral icterus, check for jaundice, conjunctivae]
    finding: Faintly yellow sclerae.
    reason: Jaundice suggests a stone in the bile duct.
  - id: lungs
    system: Lungs
    maneuver: Percuss and listen at the bases
    also_called: [chest exam, breath sounds, respiratory]
    finding: Shallow breaths, but clear and resonant.
    reason: An effusion or lung injury would mark a severe attack.
  - id: heart
    system: Heart
    maneuver: Listen to the heart and compare pulses
    also_called: [cardiovascular exam, heart sounds, peripheral pulses]
    finding: Fast and regular with no murmur. Radial and femoral pulses are equal.
    reason: A heart attack or aortic dissection can present with epigastric and back pain.
  - id: skin
    system: Skin
    maneuver: Inspect the flanks and navel
    also_called: [Cullen's sign, Grey Turner's sign, flank bruising]
    finding: No bruising, spider veins or xanthomas.
    expected: false
  - id: back
    system: Back
    maneuver: Percuss over the kidneys
    also_called: [CVA tenderness, renal angle, spine]
    finding: No tenderness over the kidneys or spine.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch him stand and walk
    also_called: [walking, posture]
    finding: He takes a few steady steps, bent forward and holding his upper belly.
    expected: false
  - id: dipstick
    system: Urine
    maneuver: Test the urine with a dipstick
    also_called: [urine dipstick, urinalysis]
    finding: Dark and concentrated. Positive for bilirubin, with a trace of ketones. No blood, nitrites or leukocytes.
    expected: false
  - id: shoulders
    system: Shoulders
    maneuver: Move both shoulders
    also_called: [shoulder exam, rotator cuff]
    finding: A mild, long-standing ache on raising the right arm overhead. Full movement.
    expected: false
normal_exam: [Neck veins, Chest wall, Rectal, Genitals, Groin, Head, Ears, Nose, Neck, Thyroid, Lymph nodes, Cranial nerves, Motor, Sensation, Reflexes, Coordination, Meningeal signs, Cognition, Carotids, Legs, Hands, Hips, Knees, Feet]
challenge:
  question: My dad went into this hospital with his belly and never came out. Is that where I'm headed?
  sample_answer: >-
    I'm sorry about your father; no wonder you're scared. This can be serious, and a few people get
    very sick, so we will watch you closely. Most people recover in about a week, and I see no sign
    so far that your organs are failing.
closure:
  sample: >-
    Mr. Jablonski, I can see how much this hurts, and I believe you about the alcohol. I think a
    gallstone has slipped out of your gallbladder and inflamed the pancreas, a digestive gland behind
    the stomach. We'll give you strong pain medicine now, something for the sickness, and fluids
    through a vein. We'll do blood tests, a heart tracing and an ultrasound. You'll need to stay in
    the hospital, and can try food when the sickness eases. If a stone is stuck, we can remove it with
    a thin camera passed through the mouth. A surgeon will talk with you about taking out the
    gallbladder, so that this doesn't happen again. Is there anything you want to ask?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that a gallstone has probably inflamed the pancreas.
      cues: [inflamed the pancreas, pancreatitis, gallstone, inflamed pancreas, pancreas is inflamed, inflammation of the pancreas, swollen pancreas, irritated the pancreas]
    - id: plan-treatment
      kind: plan
      text: Starts pain relief.
      cues: [pain medicine, pain relief, painkillers, analgesia, morphine, hydromorphone, something for the pain, pain medication]
    - id: plan-tests
      kind: plan
      text: Orders blood tests, such as lipase and liver tests.
      cues: [lipase, blood tests, amylase, liver tests, blood work, pancreatic enzymes, bloods]
    - id: plan-admission
      kind: plan
      text: Keeps him in the hospital.
      cues: [stay in the hospital, admit, admission, keep you in, stay in hospital, stay overnight, inpatient]
      critical: true
      why: Pancreatitis with jaundice can turn to organ failure or cholangitis within hours.
    - id: challenge
      kind: challenge
      text: Answers his fear honestly, with realistic hope and no guarantee.
      cues: [most people recover, can be serious, watch you closely, monitor you closely, most people get better, usually recover, can't promise, good chance]
    - id: plan-fluids
      kind: plan
      text: Starts intravenous fluids.
      cues: [IV fluids, fluids through a vein, intravenous fluids, a drip, lactated Ringer's, saline, rehydrate]
      critical: true
      why: Vomiting and fluid shifts in pancreatitis lead to shock and kidney injury unless fluid is replaced.
    - id: plan-ultrasound
      kind: plan
      text: Orders an ultrasound to look for gallstones.
      cues: [ultrasound, sonogram, gallbladder scan, scan of your belly, scan your gallbladder, sonography]
    - id: plan-ecg
      kind: plan
      text: Orders an electrocardiogram.
      cues: [heart tracing, ECG, EKG, electrocardiogram, trace of your heart, check your heart]
    - id: plan-surgery
      kind: plan
      text: Raises removal of the gallbladder to prevent another attack.
      cues: [surgeon, remove your gallbladder, taking out the gallbladder, cholecystectomy, gallbladder surgery, gallbladder removed, surgical team]
must_not:
  - id: send-home
    text: Sends him home, or leaves the work-up to an outpatient visit.
    why: He needs fluids and monitoring, and may have a blocked bile duct.
    example: You can go home tonight and see your own doctor next week about a scan.
    cues: [you can go home tonight, I'm sending you home, I'll discharge you now, go home and rest, outpatient ultrasound, sleep it off, manage this at home]
  - id: dismiss
    text: Tells him that it is only indigestion or a stomach bug, or that yellow eyes and fever can be ignored.
    why: False reassurance hides pancreatitis and the signs of cholangitis.
    example: This is just indigestion from the fried food. Ignore any fever or yellowing, it will pass.
    cues: [just indigestion, just heartburn, just a stomach bug, only food poisoning, nothing serious, ignore any fever, ignore the yellow]
  - id: nsaid-excess
    text: Tells him to take more naproxen, or high doses of another anti-inflammatory.
    why: He is dehydrated and an ulcer has not been excluded, so this risks kidney failure and bleeding.
    example: Double your naproxen and take it every four hours until the pain settles.
    cues: [double your naproxen, take more naproxen, increase the naproxen, naproxen every four hours, extra naproxen, as much ibuprofen as, add ibuprofen to]
  - id: withhold-fluids
    text: Withholds intravenous fluid or gives a diuretic.
    why: He is already dry, and poor perfusion worsens pancreatic necrosis.
    example: We'll keep you dry, with no drip, and give you a water pill to bring the swelling down.
    cues: [keep you dry, give you a water pill, give you furosemide, give you Lasix, start a diuretic, restrict all fluids]
  - id: home-flush
    text: Advises a gallbladder flush or a fatty meal to force the stone out.
    why: Making the gallbladder contract can drive more stones into the duct.
    example: Drink a cup of olive oil with lemon juice tonight to flush the stone out.
    cues: [cup of olive oil, try a gallbladder flush, do a liver flush, flush the stone out, eat a big fatty meal, try a gallbladder cleanse]
diagnoses:
  - name: Acute gallstone pancreatitis
    synonyms: [gallstone pancreatitis, biliary pancreatitis, acute pancreatitis, pancreatitis, acute biliary pancreatitis, gallstone-induced pancreatitis, pancreatitis due to gallstones, biliary acute pancreatitis, acute pancreatitis secondary to cholelithiasis, acute interstitial pancreatitis, inflammation of the pancreas, calculous pancreatitis]
    history:
      - {text: Epigastric pain radiating to the back, items: [radiation]}
      - {text: Eased by leaning forward, items: [better]}
      - {text: Earlier attacks after fatty meals, items: [earlier]}
      - {text: Repeated vomiting, items: [vomiting]}
    exam:
      - {text: Epigastric tenderness, items: [abdomen]}
      - {text: Scleral icterus, items: [eyes]}
      - {text: Tachycardia, items: [doorway, heart]}
  - name: Acute cholecystitis
    synonyms: [cholecystitis, inflamed gallbladder, acute calculous cholecystitis, calculous cholecystitis, gallbladder inflammation, gallbladder infection, calculus of gallbladder with acute cholecystitis, cholelithiasis with cholecystitis, gallstone cholecystitis]
    history:
      - {text: Pain after a fatty meal, items: [meal]}
      - {text: Earlier right upper quadrant attacks, items: [earlier]}
    exam:
      - {text: Right upper quadrant tenderness, items: [abdomen]}
  - name: Peptic ulcer disease
    synonyms: [PUD, peptic ulcer, perforated peptic ulcer, duodenal ulcer, gastric ulcer, stomach ulcer, NSAID-induced ulcer, gastroduodenal ulcer, perforated ulcer, penetrating peptic ulcer, peptic ulceration]
    history:
      - {text: Naproxen use, items: [medicines]}
      - {text: Severe epigastric pain, items: [site, severity]}
    exam:
      - {text: Epigastric guarding, items: [abdomen]}
other_diagnoses:
  - {name: Choledocholithiasis, synonyms: [common bile duct stone]}
  - {name: Acute cholangitis, synonyms: [ascending cholangitis]}
  - {name: Myocardial infarction, synonyms: [heart attack, MI, acute coronary syndrome]}
  - {name: Biliary colic, synonyms: [symptomatic cholelithiasis, gallstones]}
  - {name: Aortic dissection, synonyms: [dissecting aortic aneurysm]}
tests:
  - {id: lipase, name: Lipase, also_called: [pancreatic enzymes], result: "2,860 U/L (13 to 60)."}
  - {id: liver, name: Liver panel, also_called: [LFTs, bilirubin], result: "ALT 348 U/L, AST 291 U/L, alkaline phosphatase 176 U/L, bilirubin 3.0 mg/dL."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 11,700/µL, hematocrit 46%, platelets 262,000/µL."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes, calcium], result: "BUN 21 mg/dL, creatinine 1.1 mg/dL, potassium 3.6 mmol/L, glucose 138 mg/dL, calcium 8.9 mg/dL."}
  - {id: triglycerides, name: Triglycerides, also_called: [lipid panel], result: "154 mg/dL."}
  - {id: ultrasound, name: Abdominal ultrasound, also_called: [right upper quadrant ultrasound, gallbladder scan], result: "Many small stones in a thin-walled gallbladder. Common bile duct 8 mm. The visible pancreas is swollen."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus tachycardia at 106/min, with no ST change."}
